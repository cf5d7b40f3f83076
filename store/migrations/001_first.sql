-- Documents and their indexes. Values are sealed, as in a file.
CREATE TABLE referee_entries (
    bucket text COLLATE "C" NOT NULL,
    key    bytea NOT NULL,
    value  bytea NOT NULL,
    PRIMARY KEY (bucket, key)
) WITH (fillfactor = 85);

-- A lease outlasts the task that it was given for, so a task that is cancelled
-- keeps its row, with nothing due, until the lease ends.
CREATE TABLE referee_tasks (
    key          bytea PRIMARY KEY,
    due          timestamptz,
    serial       bigint,
    value        bytea,
    holder       integer,
    lease_serial bigint,
    lease_until  timestamptz NOT NULL DEFAULT '-infinity',
    working      boolean NOT NULL DEFAULT false -- claimed, and not postponed
);
CREATE INDEX ON referee_tasks (due, key);
CREATE INDEX ON referee_tasks (holder) WHERE holder IS NOT NULL;

-- The nonce tells a writer who lost the connection whether its commit arrived.
CREATE TABLE referee_causes (
    cause bytea PRIMARY KEY,
    nonce bigint NOT NULL,
    at    timestamptz NOT NULL
);
CREATE INDEX ON referee_causes (at);

-- Replaces a value, or fails the transaction if it is not the one expected.
-- NULL stands for no value.
CREATE FUNCTION referee_swap(in_bucket text, at_key bytea, expected bytea, wanted bytea)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF expected IS NULL THEN
        INSERT INTO referee_entries VALUES (in_bucket, at_key, coalesce(wanted, ''))
        ON CONFLICT DO NOTHING;
    ELSE
        UPDATE referee_entries SET value = coalesce(wanted, '')
        WHERE bucket = in_bucket COLLATE "C" AND key = at_key AND value = expected;
    END IF;
    IF NOT FOUND THEN
        RAISE EXCEPTION 'changed by someone else' USING ERRCODE = 'RF001';
    END IF;
    IF wanted IS NULL THEN
        DELETE FROM referee_entries WHERE bucket = in_bucket COLLATE "C" AND key = at_key;
    END IF;
END
$$;
