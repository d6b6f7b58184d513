/**
 * The Lua behind the Redis store. A world's keys are its records, its lease and its candidates, in that order.
 * The incarnation and batch number live in the records' own hash, so no eviction can part them from it.
 */

/** ARGV: address, load, how long a candidate stays listed. Without them it only reads. */
const watchWorld = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
if ARGV[1] then
  redis.call('HSET', KEYS[3], ARGV[1], ARGV[2] .. ' ' .. string.format('%.0f', now + ARGV[3]))
  redis.call('PEXPIRE', KEYS[3], ARGV[3])
end
local head = redis.call('HMGET', KEYS[1], '@incarnation', '@batch')
local reply = {head[1] or '', head[2] or '0', redis.call('GET', KEYS[2]) or ''}
local listed = redis.call('HGETALL', KEYS[3])
for i = 1, #listed, 2 do
  local load, expiry = string.match(listed[i + 1], '(%d+) (%d+)')
  if tonumber(expiry) > now then
    reply[#reply + 1] = load .. ' ' .. listed[i]
  elseif ARGV[1] then
    redis.call('HDEL', KEYS[3], listed[i])
  end
end
return reply`;

/** ARGV: token, lease value, lease length, previous incarnation. */
const claimWorld = `
local incarnation = redis.call('HGET', KEYS[1], '@incarnation') or ''
if incarnation ~= ARGV[1] then
  if incarnation ~= ARGV[4] or redis.call('EXISTS', KEYS[2]) == 1 then return 0 end
  redis.call('HSET', KEYS[1], '@incarnation', ARGV[1], '@batch', 0)
end
redis.call('SET', KEYS[2], ARGV[2], 'PX', ARGV[3])
return 1`;

/** ARGV: token, lease value, lease length, batch number. It renews the lease, and ends the script if there is no more to do. */
const fence = `
local head = redis.call('HMGET', KEYS[1], '@incarnation', '@batch')
if head[1] and head[1] ~= ARGV[1] then return 'lost' end
local stored = tonumber(head[2]) or -1
local number = tonumber(ARGV[4])
redis.call('SET', KEYS[2], ARGV[2], 'PX', ARGV[3])
if number <= stored then return 'saved' end`;

/** Adds to a batch that is too large to send at once. KEYS[3] collects it. ARGV: the fence's, its time to live, the puts. */
const stagePiece = `${fence}
for i = 6, #ARGV, 1000 do
  redis.call('HSET', KEYS[3], unpack(ARGV, i, math.min(i + 999, #ARGV)))
end
redis.call('PEXPIRE', KEYS[3], ARGV[5])
return 'staged'`;

/**
 * ARGV: the fence's, whole, number of staged puts, number of deletes, the deletes, then the other puts.
 * An error in Lua undoes nothing, so the steps that can fail (out of memory, read-only, not permitted)
 * come before any record changes. `unpack` has a small limit, hence the slices.
 * The hash is emptied but never deleted: while its slot is moving, a cluster would not let it be made again.
 */
const writeBatch = `${fence}
local whole = ARGV[5] == '1'
if number > stored + 1 and not whole then return 'behind' end
local staged = KEYS[3] and redis.call('HGETALL', KEYS[3]) or {}
if #staged ~= 2 * ARGV[6] then return redis.error_reply('Redis lost part of a large batch on its way') end
if KEYS[3] then redis.call('DEL', KEYS[3]) end
local old = whole and redis.call('HKEYS', KEYS[1]) or {}
local puts = 8 + ARGV[7]
if whole or puts > 8 then
  -- These change no record. They fail now if HDEL or HSET is not permitted.
  redis.call('HDEL', KEYS[1], '@none')
  redis.call('HSET', KEYS[1], '@incarnation', ARGV[1])
end
for _, field in ipairs(old) do
  if string.sub(field, 1, 1) ~= '@' then redis.call('HDEL', KEYS[1], field) end
end
for i = 8, puts - 1, 1000 do
  redis.call('HDEL', KEYS[1], unpack(ARGV, i, math.min(i + 999, puts - 1)))
end
for i = puts, math.max(puts, #ARGV), 1000 do
  redis.call('HSET', KEYS[1], '@batch', ARGV[4], unpack(ARGV, i, math.min(i + 999, #ARGV)))
end
for i = 1, #staged, 1000 do
  redis.call('HSET', KEYS[1], unpack(staged, i, math.min(i + 999, #staged)))
end
return 'saved'`;

/** ARGV: lease value, address. */
const releaseWorld = `
if redis.call('GET', KEYS[2]) == ARGV[1] then redis.call('DEL', KEYS[2]) end
redis.call('HDEL', KEYS[3], ARGV[2])
return 1`;

/** ARGV: token. */
const eraseWorld = `
if redis.call('HGET', KEYS[1], '@incarnation') ~= ARGV[1] then return 0 end
redis.call('DEL', KEYS[1], KEYS[2], KEYS[3])
return 1`;

/** While a slot is moving, a cluster runs a script only if all its keys exist, so none names a key it does not use. */
export const SCRIPTS = {
  watchWorld: { lua: watchWorld, numberOfKeys: 3 },
  claimWorld: { lua: claimWorld, numberOfKeys: 2 },
  writeBatch: { lua: writeBatch, numberOfKeys: 2 },
  stagePiece: { lua: stagePiece, numberOfKeys: 3 },
  writeStaged: { lua: writeBatch, numberOfKeys: 3 },
  eraseWorld: { lua: eraseWorld, numberOfKeys: 3 },
  releaseWorld: { lua: releaseWorld, numberOfKeys: 3 },
};
