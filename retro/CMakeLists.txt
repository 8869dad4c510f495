reseed_add_library(retro)
