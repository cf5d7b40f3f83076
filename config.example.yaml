# Referee's settings. Copy this file to config.yaml, in the folder where you
# run referee, and change what you need; the values below are the defaults.
#
# A flag beats an environment variable, which beats this file. Each variable
# is named below. "referee check" shows what is in force.

# The bot's token, from the Discord Developer Portal. Keep it secret.
# "referee setup" fills it in. With no token, "referee" starts the sandbox
# instead. (DISCORD_TOKEN)
token: ""

# The file that holds games, classes and marks. It is made when first needed,
# and only its owner can read it. For PostgreSQL, give a URL instead:
# postgres://user:password@host/database (REFEREE_STORE, --store)
store: referee-data/referee.db

# Discord's REST API, without a version. Change it only to go through a
# rate-limit proxy, or to test. (REFEREE_API_URL, --api-url)
api_url: https://discord.com/api

# How much to log: debug, info, warn or error. (REFEREE_LOG_LEVEL, --log-level)
log_level: info

# The longest that the referee thinks about one move or hint, from 10ms to 30s.
# Most games need no time at all. (REFEREE_THINK)
think: 2s

# The most memory that the bot uses in all, in megabytes: 96 or more. By default
# it is 256, or less if the machine or its container has less.
# (REFEREE_MEMORY_MB)
memory_mb: ""

# The most that one search may use, in megabytes. By default it follows
# memory_mb: 48 when that is 256, and never over 128. If you set only this,
# memory_mb rises to fit it. (REFEREE_THINK_MEMORY_MB)
think_memory_mb: ""

# How long a challenge or a lobby stays open. Times take s, m, h or d, and time
# while the bot is down does not count. (REFEREE_CHALLENGE_LAPSE)
challenge_lapse: 1h

# How long a match waits for a move before the absent player loses it.
# (REFEREE_MATCH_LAPSE)
match_lapse: 7d

# In a slow game, how long a turn waits before its player is reminded.
# (REFEREE_REMIND_AFTER)
remind_after: 2m

# The most commands and presses a second from one person, on average.
# (REFEREE_COMMANDS_PER_SECOND)
commands_per_second: 50

# How many backups of its own the running bot keeps; 0 is none.
# (REFEREE_BACKUPS)
backups: 3

# How often it takes one. (REFEREE_BACKUP_EVERY)
backup_every: 1d

# The folder for them. Left empty, it is "backups" beside the store's file, and
# with PostgreSQL the bot takes none. (REFEREE_BACKUP_DIR)
backup_dir: ""

# A folder of your own translations, such as it.po, which add languages or correct
# the built-in ones: see docs/languages.md. (REFEREE_LANGUAGES_DIR)
languages_dir: ""

# Where to serve /healthz, /readyz and /metrics; empty is nowhere. A port alone,
# such as 9090, is on loopback; 0.0.0.0:9090 is open to the network, and has no
# login. (REFEREE_MONITOR_LISTEN)
monitor_listen: ""

# From 2,500 servers, Discord has several processes share them out. This is how
# many there are, on one PostgreSQL store. (REFEREE_SHARDS)
shards: 1

# Which of those this process is, counting from 0. (REFEREE_SHARD)
shard: 0

# Where to take interactions by HTTP, behind a proxy that provides TLS, in place
# of the gateway; empty uses the gateway. A port alone is on loopback.
# (REFEREE_ENDPOINT_LISTEN)
endpoint_listen: ""

# The application's public key, with which those interactions are verified. Left
# empty, Discord is asked for it. (REFEREE_ENDPOINT_PUBLIC_KEY)
endpoint_public_key: ""

# Where to serve the web classroom. With this set, "referee run" serves it too,
# and needs no token. Left empty, "referee classroom" uses 0.0.0.0:8088. A port
# alone is open to every network; 127.0.0.1:8088 is for a proxy on this machine.
# (REFEREE_WEB_LISTEN, --listen)
web_listen: ""

# The classroom's public address, such as https://maths.example.org. It goes into
# links and QR codes, and gives boards in a chat the button "Open board". Left
# empty, links use the address on the local network. (REFEREE_WEB_URL)
web_url: ""

# Where the sandbox serves its page. It must be a loopback address; port 0
# picks a free one. (REFEREE_SANDBOX_LISTEN, --listen)
sandbox_listen: 127.0.0.1:8080

# The folder for the sandbox's own messages and store.
# (REFEREE_SANDBOX_DATA, --data)
sandbox_data: referee-data/sandbox

# The URL of a Matrix homeserver. With this and the next, "referee run" serves
# Matrix, with or without Discord. "referee setup --matrix" fills both in.
# (REFEREE_MATRIX_URL)
matrix_url: ""

# The token of the bot's account there. Keep it secret. (REFEREE_MATRIX_TOKEN)
matrix_token: ""

# Whose invitations the bot accepts, besides those from its own homeserver:
# servers and users, as in "example.org, @ada:example.com", or "*" for anyone.
# (REFEREE_MATRIX_INVITES_FROM)
matrix_invites_from: ""
