std = "lua53"
max_line_length = 100
read_globals = { "emu", "manager" }
globals = { "Taps" }
