-- Plays River Raid for river_raid.py, inside MAME's a2600. The cartridge is never patched.
-- Requests, one a line, are read between sections:
--   poke ADDRESS BYTE   in hexadecimal
--   fly                 one section at full speed, with a "frame" reply every four blocks
--   skip                one section, with no frame drawn between its blocks
-- Each section ends in a "blocks" reply. A frame starts with the river's line at its top.

-- The jump at $FA8C, on the 6507's 13 address lines. Nothing but its own fetch reads it.
local BLOCK_DONE = 0x1A8C
local BLOCK_RAM = { 0xE9, 0xEA, 0xBD, 0x89, 0x88, 0xBC, 0xA5, 0x99, 0x9F, 0x93 }
local SCROLL, SCROLL_FRACTION, SPEED, SCROLLS_LEFT = 0x8B, 0x8C, 0xB5, 0xDE
local FUEL, SCREEN_SAVER, HIT_BANK, HIT_OBJECT = 0xB7, 0xF7, 0xE4, 0xE8
local GRP0, ENAM0 = 0x1B, 0x1D
local BLOCKS_A_SECTION, BLOCKS_A_FRAME, BLOCK_LINES = 32, 4, 32
local SCREEN_WIDTH, BORDER, FIRST_ROW, LAST_ROW = 176, 8, 16, 175
-- MAME blends each frame with the one before, so the river must stand still for a picture.
local FRAMES_TO_SETTLE = 4
local FRAMES_TO_BOOT = 30

local machine = manager.machine
local memory = machine.devices[":maincpu"].spaces["program"]
local reset_switch = machine.ioport.ports[":SWB"].fields["Reset Game"]
local joystick_up = machine.ioport.ports[":joyport1:joy:JOY"].fields["P1 Up"]
local requests = assert(io.open(assert(os.getenv("RESEED_REQUESTS")), "r"))
local replies = assert(io.open(assert(os.getenv("RESEED_REPLIES")), "w"))

-- Global, because MAME removes a tap when Lua collects it.
---@type table<string, {remove: fun(self)}>
Taps = {}
---@type integer[]
local section = {}
local blocks_made = 0
local skipping = false

---@param line string
local function reply(line)
  replies:write(line, "\n")
  replies:flush()
end

local function await_next_section()
  for line in requests:lines() do
    local address, byte = line:match("^poke (%x+) (%x+)$")
    if not address then
      skipping = line == "skip"
      return
    end
    memory:write_u8(tonumber(address, 16), tonumber(byte, 16))
  end
  os.exit(1) -- The harness has gone.
end

local function finish_block()
  for _, address in ipairs(BLOCK_RAM) do
    section[#section + 1] = memory:read_u8(address)
  end
  blocks_made = blocks_made + 1
  if blocks_made % BLOCKS_A_SECTION == 0 then
    reply("blocks " .. ("%02x"):rep(#section):format(table.unpack(section)))
    section = {}
    await_next_section()
  end
  if skipping then
    -- The game now believes that one more line is due in this frame, and that it ends the block.
    memory:write_u8(SCROLLS_LEFT, 1)
    memory:write_u8(SCROLL, BLOCK_LINES - 1)
    memory:write_u8(SPEED, 0xFF)
  end
end

---@type table<string, integer>
local row_numbers = {}
local rows_sent = 0

---@param row string
---@return string RRGGBB for each pixel, or only its number if the row was sent before.
local function spell(row)
  if row_numbers[row] then
    return tostring(row_numbers[row])
  end
  row_numbers[row], rows_sent = rows_sent, rows_sent + 1
  return (row:gsub("....", function(pixel)
    return ("%06x"):format(("I4"):unpack(pixel) & 0xFFFFFF)
  end))
end

---@return string
local function picture()
  local pixels = machine.screens[":screen"]:pixels()
  local rows = {}
  for y = FIRST_ROW, LAST_ROW do
    local start = 4 * (y * SCREEN_WIDTH + BORDER)
    rows[#rows + 1] = spell(pixels:sub(start + 1, start + 4 * (SCREEN_WIDTH - 2 * BORDER)))
  end
  return table.concat(rows, " ")
end

---@param first integer
---@param last integer
---@param byte integer
local function hold(first, last, byte)
  return memory:install_write_tap(first, last, "hold", function()
    return byte
  end)
end

---@param frames integer
---@param speed integer
local function run_frames(frames, speed)
  for _ = 1, frames do
    memory:write_u8(FUEL, 0xFF)
    memory:write_u8(SCREEN_SAVER, 0)
    memory:write_u8(SPEED, speed)
    memory:write_u8(SCROLL_FRACTION, 0)
    coroutine.yield()
  end
end

local function photograph_the_banks()
  Taps.no_sprites = hold(GRP0, ENAM0, 0)
  run_frames(FRAMES_TO_SETTLE, 0)
  Taps.no_sprites:remove()
  local top_line = (blocks_made - 1) * BLOCK_LINES + memory:read_u8(SCROLL) - 1
  reply(("frame %d %s"):format(top_line, picture()))
end

local function play()
  run_frames(FRAMES_TO_BOOT, 0xFF)
  reset_switch:set_value(1)
  run_frames(FRAMES_TO_SETTLE, 0xFF)
  reset_switch:set_value(0)
  joystick_up:set_value(1)
  run_frames(FRAMES_TO_SETTLE, 0xFF)
  Taps.bank = hold(HIT_BANK, HIT_BANK, 0xFF)
  Taps.object = hold(HIT_OBJECT, HIT_OBJECT, 0xFF)
  Taps.block = memory:install_read_tap(BLOCK_DONE, BLOCK_DONE, "block", finish_block)
  await_next_section()
  while true do
    local due = blocks_made + BLOCKS_A_FRAME
    while blocks_made < due or skipping do
      run_frames(1, 0xFF)
    end
    photograph_the_banks()
  end
end

emu.register_frame_done(coroutine.wrap(play))
