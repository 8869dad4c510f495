find_package(benchmark REQUIRED)

add_executable(reseed_bench)
reseed_add_sources(reseed_bench *.cpp)
target_link_libraries(reseed_bench PRIVATE reseed::retro benchmark::benchmark ${CMAKE_DL_LIBS})
