find_package(benchmark REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)

add_executable(reseed_bench)
reseed_add_sources(reseed_bench *.cpp)
target_include_directories(reseed_bench PRIVATE ..)
target_link_libraries(reseed_bench PRIVATE reseed::retro reseed::modern benchmark::benchmark
                      Boost::headers PkgConfig::sodium PkgConfig::spng ${CMAKE_DL_LIBS})
