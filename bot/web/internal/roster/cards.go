package roster

import (
	"context"
	"crypto/rand"
	"slices"

	"referee/store"
)

// Only a hash of a card's code is stored, yet a teacher must be able to print
// the cards again. So a code is derived from a stored salt and the token of the
// device that asked for it, which is not stored. That device can always work
// the code out again. Any other gets a further card, and the first still works.

// MaxCards is how many of one person's cards work at once.
const MaxCards = 4

// A Card brings a person back on any device.
type Card struct {
	Person
	Code string
}

func cardCode(asker Token, salt string) string {
	return spell(derive(string(asker), "card", salt), CardCodeLength)
}

// cardFor returns the code of the card that a device made for a person, or "".
func cardFor(asker Token, p *store.Person) string {
	for _, card := range p.Cards {
		if code := cardCode(asker, card.Salt); hashOf(code) == card.Hash {
			return code
		}
	}
	return ""
}

// Cards returns, by name, the cards that a device has made for the wanted people.
func (r *Roster) Cards(ctx context.Context, asker Token, class string, wanted func(Person) bool) (cards []Card, err error) {
	c, people, err := r.loadAll(ctx, class)
	for _, p := range people {
		if code := cardFor(asker, p); code != "" && wanted(personOf(c, p)) {
			cards = append(cards, Card{personOf(c, p), code})
		}
	}
	sortByName(cards, func(c Card) string { return c.Name })
	return cards, err
}

// MakeCards makes a card for each of the wanted people for whom a device has
// made none yet. The owner never has one.
func (r *Roster) MakeCards(ctx context.Context, asker Token, class string, wanted func(Person) bool) error {
	return r.change(ctx, func(change *store.Change) error {
		c, people, err := r.loadAll(ctx, class)
		for _, p := range people {
			if who := personOf(c, p); wanted(who) && !who.Owner && cardFor(asker, p) == "" {
				salt := rand.Text()
				// One that a teacher prints counts as used, so that those which a
				// pupil only looks at cannot push it out.
				_, askerID, _ := asker.parts()
				p.Cards = keep(p.Cards, store.Credential{Hash: hashOf(cardCode(asker, salt)), Salt: salt, Used: askerID != who.ID}, MaxCards)
				change.Put = append(change.Put, p)
			}
		}
		return err
	})
}

// UseCard signs in the holder of a card.
func (r *Roster) UseCard(ctx context.Context, code string, stay Stay) (token Token, err error) {
	err = r.change(ctx, func(change *store.Change) error {
		p, err := r.store.PersonWithCard(ctx, hashOf(code))
		if err != nil {
			return unknownIfMissing(err)
		}
		if _, err := r.loadClass(ctx, bare(p.Guild)); err != nil {
			return err
		}
		i := find(p.Cards, code)
		if i < 0 {
			return ErrUnknown // it has just been reset
		}
		// A card that is in use is the last to give way to a new one.
		used := p.Cards[i]
		used.Used = true
		p.Cards = append(slices.Delete(p.Cards, i, i+1), used)
		token = signIn(p, stay)
		change.Put = append(change.Put, p)
		return nil
	})
	return token, err
}
