-- Serves cpu6502.py inside MAME. A request is a verb and hexadecimal arguments on one line.

local MAILBOX, READY, RTS = 0xE000, 0xE006, 0x60

local cpu = manager.machine.devices[":maincpu"]
local memory = cpu.spaces["program"]
local requests = assert(io.open(assert(os.getenv("RESEED_REQUESTS")), "r"))
local replies = assert(io.open(assert(os.getenv("RESEED_REPLIES")), "w"))

-- Global, because MAME removes a tap when Lua collects it.
---@type table<string, {remove: fun(self)}>
Taps = {}
---@type table<integer, integer>
local visits = {}
---@type table<integer, string[]>
local logs = {}
local serving = false

---@param line string
local function reply(line)
  replies:write(line, "\n")
  replies:flush()
end

---@param address integer
---@param length integer
---@return string
local function read_hex(address, length)
  local bytes = {}
  for offset = 0, length - 1 do
    bytes[offset + 1] = ("%02x"):format(memory:read_u8(address + offset))
  end
  return table.concat(bytes)
end

---@type table<string, fun(address: integer, rest: string)>
local verbs = {}

---Reports an event, then obeys requests until told to let the processor run.
---@param event string
local function pause(event)
  serving = true
  reply(event)
  for line in requests:lines() do
    if line == "run" then
      serving = false
      return
    end
    local verb, address, rest = line:match("^(%S+) (%x+) ?(.*)$")
    verbs[verb](tonumber(address, 16), rest)
  end
  os.exit(1) -- The harness has gone.
end

---Taps opcode fetches alone: the 6502 also makes dummy reads of the bytes that follow.
---@param name string
---@param address integer
---@param action fun(): integer? Returns an opcode to run instead.
local function on_fetch(name, address, action)
  local counter = cpu.state["PC"]
  Taps[name .. address] = memory:install_read_tap(address, address, name, function()
    if not serving and counter.value == address then
      return action()
    end
  end)
end

function verbs.read(address, length)
  reply(read_hex(address, tonumber(length, 16)))
end

function verbs.write(address, hex)
  for offset = 0, #hex // 2 - 1 do
    memory:write_u8(address + offset, tonumber(hex:sub(2 * offset + 1, 2 * offset + 2), 16))
  end
end

function verbs.watch(address)
  on_fetch("watch", address, function()
    local state = cpu.state
    local registers = { state["A"].value, state["X"].value, state["Y"].value, state["P"].value }
    pause(("at %x %02x%02x%02x%02x"):format(address, table.unpack(registers)))
  end)
end

function verbs.leave(address)
  on_fetch("leave", address, function()
    return RTS
  end)
end

function verbs.count(address)
  visits[address] = 0
  on_fetch("count", address, function()
    visits[address] = visits[address] + 1
  end)
end

function verbs.visits(address)
  reply(("%x"):format(visits[address]))
end

function verbs.log(address)
  local accumulator = cpu.state["A"]
  logs[address] = {}
  on_fetch("log", address, function()
    table.insert(logs[address], ("%02x"):format(accumulator.value))
  end)
end

function verbs.logged(address)
  reply("=" .. table.concat(logs[address]))
  logs[address] = {}
end

function verbs.forget(address, name)
  Taps[name .. address]:remove()
end

Taps.ready = memory:install_write_tap(READY, READY, "ready", function()
  pause("ready 0 " .. read_hex(MAILBOX + 2, 4))
end)
