// Package conversation holds the tests of the whole bot: people type and tap in
// the sandbox, and the real bot answers through discordgo, on a real store.
//
// Every test also fails if the bot logs an error or sends a request that the
// sandbox finds malformed, and, when $REFEREE_OPENAPI names Discord's OpenAPI
// description, if any request does not fit that.
package conversation
