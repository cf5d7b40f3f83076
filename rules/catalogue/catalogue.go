// Package catalogue lists the games that the referee plays.
package catalogue

import (
	"referee/rules"
	"referee/rules/angles"
	"referee/rules/boxes"
	"referee/rules/chomp"
	"referee/rules/corner"
	"referee/rules/dominoes"
	"referee/rules/euclid"
	"referee/rules/factor"
	"referee/rules/fibonacci"
	"referee/rules/fifteen"
	"referee/rules/geoboard"
	"referee/rules/grundy"
	"referee/rules/kayles"
	"referee/rules/nim"
	"referee/rules/octal"
	"referee/rules/peasants"
	"referee/rules/pencils"
	"referee/rules/picking"
	"referee/rules/puppies"
	"referee/rules/sonar"
	"referee/rules/sprouts"
	"referee/rules/subdivvy"
	"referee/rules/takeaway"
	"referee/rules/thirtyseven"
	"referee/rules/toads"
	"referee/rules/train"
)

// Games returns every game, in the order that players see them. Each has a
// picture in package render.
func Games() rules.Catalogue {
	return withCourses(withSums(rules.Catalogue{
		// Piles and rings.
		takeaway.Poison(),
		takeaway.Coins(),
		nim.Houses(),
		nim.Nim(),
		puppies.Puppies(),
		grundy.Grundy(),
		kayles.Daisy(),
		kayles.Kayles(),
		subdivvy.Subdivvy(),
		octal.Octal(),
		corner.Corner(),
		fibonacci.Fibonacci(),
		euclid.Euclid(),

		// Numbers and logic.
		fifteen.Fifteen(),
		picking.Picking(),
		thirtyseven.ThirtySeven(),
		factor.Factor(),
		peasants.Peasants(),
		train.Train(),

		// Pencil and paper.
		boxes.Boxes(),
		sprouts.Sprouts(),
		angles.Angles(),
		geoboard.Geoboard(),
		pencils.Pencils(),
		chomp.Chomp(),
		dominoes.Domineering(),
		dominoes.Cram(),
		toads.Toads(),

		// Hidden information.
		sonar.Sonar(),
	}))
}
