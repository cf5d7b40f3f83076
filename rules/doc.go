// Package rules says what a game is, for everything that plays, draws or
// stores one.
//
// A [Game] is data: names, limits, a manual, and a function that makes the
// first [State] from a [Setup]. A State judges moves and knows every secret.
// A [View] is what one seat, or a spectator, may know of a State; pictures,
// controls, hints and the referee's own play all work from a View, so they
// cannot leak what it does not hold.
//
// Rules are pure. States and views never change once made, and are safe to
// share between goroutines. Nothing here or in the packages below reads a
// file, a clock or a global source of randomness.
//
// A player's mistake is a [*Refusal], whose text is meant for the player.
// Any other error is a fault. Text for players is Markdown, with moves and
// setups in backticks.
//
// The interfaces never gain methods. What only some games can do is an
// optional interface, such as [Leaver] or [Secretive].
package rules
