package commands

import "context"

// Forget does what /forget does, for a platform that keeps its own accounts and
// has closed one.
func (s *Service) Forget(ctx context.Context, user string) error {
	return s.core.Forget(ctx, s.core.Platform().Prefixed(user))
}

// EraseGuild is like [Service.GuildLeft], but the deletion of the server's data
// starts at once.
func (s *Service) EraseGuild(ctx context.Context, guild string) error {
	return s.core.EraseGuild(ctx, s.core.Platform().Prefixed(guild))
}
