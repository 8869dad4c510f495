# Only Highway's headers are used: its shared library calibrates a timer for milliseconds on loading.
find_path(RESEED_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

reseed_add_library(modern)
target_include_directories(reseed_modern SYSTEM PUBLIC
                           "$<BUILD_INTERFACE:${RESEED_HIGHWAY_INCLUDE_DIR}>")

# A fused multiply-add rounds differently, and only some CPUs have one. Worlds are also computed in
# headers, so whatever links the library gets the option too.
# The private options change no value. They let loops with square roots and choices vectorise.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(reseed_modern PUBLIC -ffp-contract=off
                         PRIVATE -fno-math-errno -fno-trapping-math)
endif()
