// Package say holds what users read as data, until it is known who will read it
// and where.
//
// A [Text] is a whole sentence with named arguments, or several laid out
// together. The English stands at the place of use, and is also the key by which
// a translation is found:
//
//	say.T("Take {span}, not {n}.", "span", say.Span(1, 3), "n", n)
//	say.T("{n, plural, one {# coin is} other {# coins are}} left.", "n", left)
//
// A [Language] puts a Text into words, and a [Markup] says how one platform
// writes a user, a place or a time. A nil *Language is English.
//
// Templates are ICU messages, with plain arguments, plural and select. An
// apostrophe is only an apostrophe. Their emphasis is Markdown's, and whatever
// stands between backticks is notation, which is the same in every language.
//
// Where the same English has two meanings, a template ends with its context for
// translators, which is never shown: "Draw|#a game's result".
//
// A template must be a string literal, so that it can be extracted. Never build
// a sentence from parts, since other languages order and inflect them
// differently: write one template for each case. An argument is a number, a
// name, notation or a list, and not a piece of the sentence's grammar.
package say
