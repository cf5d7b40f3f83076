-- A task is claimed only by its own platform. Discord's has no name.
ALTER TABLE referee_tasks ADD COLUMN platform text COLLATE "C" NOT NULL DEFAULT '';
DROP INDEX referee_tasks_due_key_idx;
CREATE INDEX ON referee_tasks (platform, due, key);
