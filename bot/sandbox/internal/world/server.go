package world

import (
	"slices"

	"referee/bot/sandbox/internal/wire"
)

// Roles lists the server's roles.
func (w *World) Roles() []wire.Role {
	w.mu.Lock()
	defer w.mu.Unlock()
	return append([]wire.Role{}, w.roster.Roles...)
}

// GiveRole gives a user the role with a name, which is made if it is new.
func (w *World) GiveRole(user wire.ID, name string) (wire.Role, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.roster.user(user) == nil {
		return wire.Role{}, errNoUser
	}
	role := wire.Role{ID: w.newID(), Name: name}
	err := w.amend(func(r *roster) {
		if old := find(r.Roles, func(old wire.Role) bool { return old.Name == name }); old != nil {
			role = *old
		} else {
			r.Roles = append(r.Roles, role)
		}
		if u := r.user(user); !slices.Contains(u.Roles, role.ID) {
			u.Roles = append(slices.Clip(u.Roles), role.ID)
		}
	})
	return role, err
}

// HasBot reports whether the bot is a member of the server.
func (w *World) HasBot() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return !w.roster.BotRemoved
}

// SetHasBot adds the bot to the server, or removes it. Its messages stay, and
// so do its direct messages.
func (w *World) SetHasBot(member bool) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if member != w.roster.BotRemoved {
		return nil
	}
	if err := w.amend(func(r *roster) { r.BotRemoved = !member }); err != nil {
		return err
	}
	if member {
		w.bots.Broadcast(GuildID, "GUILD_CREATE", w.guild())
	} else {
		w.bots.Broadcast(GuildID, "GUILD_DELETE", map[string]any{"id": GuildID})
	}
	return nil
}
