SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.precedent_call_lookup (
    key character varying(64) NOT NULL,
    call integer NOT NULL
);
CREATE TABLE public.precedent_calls (
    id integer NOT NULL,
    ticket character varying(64) NOT NULL,
    conversation_id character varying(255) NOT NULL,
    seller character varying(255) NOT NULL,
    customer character varying(255),
    language character varying(32) NOT NULL,
    name character varying(255) NOT NULL,
    args json NOT NULL,
    rule json NOT NULL,
    subject character varying(64),
    stage character varying(16) NOT NULL,
    status character varying(16) NOT NULL,
    result json,
    reason text NOT NULL,
    cause character varying(16) NOT NULL,
    agent character varying(255),
    untold boolean NOT NULL,
    created_at double precision NOT NULL,
    deadline double precision NOT NULL,
    asked json,
    rest_of integer
);
CREATE SEQUENCE public.precedent_calls_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.precedent_calls_id_seq OWNED BY public.precedent_calls.id;
CREATE TABLE public.precedent_changes (
    revision integer NOT NULL
);
CREATE TABLE public.precedent_chats (
    id character varying(32) NOT NULL,
    conversation_id text NOT NULL,
    seller character varying(255) NOT NULL,
    token_digest character varying(64),
    customer text,
    product text,
    preview text NOT NULL,
    revision integer NOT NULL,
    dismissed text NOT NULL,
    unlearnt boolean NOT NULL,
    started_at double precision,
    active_at double precision NOT NULL
);
CREATE TABLE public.precedent_counters (
    name character varying(255) NOT NULL,
    value double precision NOT NULL,
    expires_at double precision
);
CREATE TABLE public.precedent_feedback (
    id integer NOT NULL,
    seller character varying(255) NOT NULL,
    dialogue text NOT NULL,
    shown json NOT NULL,
    picked integer,
    sent text,
    origin character varying(16) NOT NULL,
    overlap json NOT NULL,
    "time" double precision NOT NULL
);
CREATE SEQUENCE public.precedent_feedback_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.precedent_feedback_id_seq OWNED BY public.precedent_feedback.id;
CREATE TABLE public.precedent_handoffs (
    id integer NOT NULL,
    conversation_id character varying(255) NOT NULL,
    seller character varying(255) NOT NULL,
    reason character varying(64) NOT NULL,
    status character varying(16) NOT NULL,
    agent character varying(255),
    opened_at double precision NOT NULL,
    timeout double precision NOT NULL,
    deadline double precision NOT NULL,
    unanswered_since double precision
);
CREATE SEQUENCE public.precedent_handoffs_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.precedent_handoffs_id_seq OWNED BY public.precedent_handoffs.id;
CREATE TABLE public.precedent_history (
    id text NOT NULL,
    seller text,
    revision integer NOT NULL,
    origin character varying(16),
    dialogue text,
    unchecked text
);
CREATE TABLE public.precedent_keys (
    id integer NOT NULL,
    digest character varying(64) NOT NULL,
    seller text NOT NULL,
    role character varying(16) NOT NULL,
    name text NOT NULL,
    created_at double precision NOT NULL,
    revoked_at double precision
);
CREATE SEQUENCE public.precedent_keys_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.precedent_keys_id_seq OWNED BY public.precedent_keys.id;
CREATE TABLE public.precedent_leases (
    name character varying(255) NOT NULL,
    holder character varying(32) NOT NULL,
    expires_at double precision NOT NULL
);
CREATE TABLE public.precedent_modes (
    seller character varying(255) NOT NULL,
    mode character varying(16) NOT NULL
);
CREATE TABLE public.precedent_outbox (
    id integer NOT NULL,
    conversation_id text NOT NULL,
    message json NOT NULL,
    "time" double precision NOT NULL
);
CREATE SEQUENCE public.precedent_outbox_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.precedent_outbox_id_seq OWNED BY public.precedent_outbox.id;
CREATE TABLE public.precedent_presence (
    seller character varying(255) NOT NULL,
    agent character varying(255) NOT NULL,
    seen_at double precision NOT NULL
);
CREATE TABLE public.precedent_reviews (
    seller character varying(255) NOT NULL,
    reply character varying(16) NOT NULL,
    template text NOT NULL,
    verdict character varying(16) NOT NULL,
    wording text,
    "time" double precision NOT NULL
);
CREATE TABLE public.precedent_schema (
    version integer NOT NULL
);
ALTER TABLE ONLY public.precedent_calls ALTER COLUMN id SET DEFAULT nextval('public.precedent_calls_id_seq'::regclass);
ALTER TABLE ONLY public.precedent_feedback ALTER COLUMN id SET DEFAULT nextval('public.precedent_feedback_id_seq'::regclass);
ALTER TABLE ONLY public.precedent_handoffs ALTER COLUMN id SET DEFAULT nextval('public.precedent_handoffs_id_seq'::regclass);
ALTER TABLE ONLY public.precedent_keys ALTER COLUMN id SET DEFAULT nextval('public.precedent_keys_id_seq'::regclass);
ALTER TABLE ONLY public.precedent_outbox ALTER COLUMN id SET DEFAULT nextval('public.precedent_outbox_id_seq'::regclass);
INSERT INTO public.precedent_calls VALUES (1, 'ticket-1', 'c-1', 'alder', NULL, 'en', 'cancel', '{"order": "48213"}', '{"args": {}, "match": {}, "requires": [], "bind": {}, "limit": {}, "describe": {}}', '', 'settled', 'ok', '{"state": "void"}', '', '', NULL, true, 1799077860.856776, 1799077882.8636618, NULL, NULL);
INSERT INTO public.precedent_changes VALUES (3);
INSERT INTO public.precedent_handoffs VALUES (1, 'c-2', 'alder', 'person', 'waiting', NULL, 1799077860.8544767, 1800, 1799079660.8544767, 1799077860.8544767);
INSERT INTO public.precedent_history VALUES ('added', 'cedar', 1, 'added', '{"id": "added", "seller": "cedar", "started_at": "2027-01-04T15:51:00.845970+00:00", "turns": [{"role": "customer", "text": "how much is postage"}, {"role": "agent", "text": "Postage is $6 on every parcel."}]}', '[]');
INSERT INTO public.precedent_history VALUES ('d0', NULL, 2, NULL, NULL, NULL);
INSERT INTO public.precedent_keys VALUES (1, '93a2b71bfcb31861955662ca352a009cfc5cdfc362547c1fe331bf87c07b446f', 'alder', 'agent', 'desk', 1799077860.8535616, NULL);
INSERT INTO public.precedent_reviews VALUES ('alder', 'f16bb549b90f', 'Any time.', 'reworded', 'You are welcome.', 1799077860.8523252);
INSERT INTO public.precedent_schema VALUES (2);
SELECT pg_catalog.setval('public.precedent_calls_id_seq', 1, true);
SELECT pg_catalog.setval('public.precedent_feedback_id_seq', 1, false);
SELECT pg_catalog.setval('public.precedent_handoffs_id_seq', 1, true);
SELECT pg_catalog.setval('public.precedent_keys_id_seq', 1, true);
SELECT pg_catalog.setval('public.precedent_outbox_id_seq', 1, false);
ALTER TABLE ONLY public.precedent_calls
    ADD CONSTRAINT precedent_calls_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.precedent_calls
    ADD CONSTRAINT precedent_calls_ticket_key UNIQUE (ticket);
ALTER TABLE ONLY public.precedent_chats
    ADD CONSTRAINT precedent_chats_conversation_id_key UNIQUE (conversation_id);
ALTER TABLE ONLY public.precedent_chats
    ADD CONSTRAINT precedent_chats_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.precedent_chats
    ADD CONSTRAINT precedent_chats_token_digest_key UNIQUE (token_digest);
ALTER TABLE ONLY public.precedent_counters
    ADD CONSTRAINT precedent_counters_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.precedent_feedback
    ADD CONSTRAINT precedent_feedback_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.precedent_handoffs
    ADD CONSTRAINT precedent_handoffs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.precedent_keys
    ADD CONSTRAINT precedent_keys_digest_key UNIQUE (digest);
ALTER TABLE ONLY public.precedent_keys
    ADD CONSTRAINT precedent_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.precedent_leases
    ADD CONSTRAINT precedent_leases_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.precedent_modes
    ADD CONSTRAINT precedent_modes_pkey PRIMARY KEY (seller);
ALTER TABLE ONLY public.precedent_outbox
    ADD CONSTRAINT precedent_outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.precedent_presence
    ADD CONSTRAINT precedent_presence_pkey PRIMARY KEY (seller, agent);
ALTER TABLE ONLY public.precedent_reviews
    ADD CONSTRAINT precedent_reviews_pkey PRIMARY KEY (seller, reply);
CREATE INDEX ix_precedent_call_lookup_call ON public.precedent_call_lookup USING btree (call);
CREATE INDEX ix_precedent_call_lookup_key ON public.precedent_call_lookup USING btree (key);
CREATE INDEX ix_precedent_calls_conversation_id ON public.precedent_calls USING btree (conversation_id);
CREATE INDEX ix_precedent_calls_subject ON public.precedent_calls USING btree (subject);
CREATE INDEX ix_precedent_calls_untold ON public.precedent_calls USING btree (untold);
CREATE INDEX ix_precedent_chats_unlearnt ON public.precedent_chats USING btree (unlearnt);
CREATE INDEX ix_precedent_counters_expires_at ON public.precedent_counters USING btree (expires_at);
CREATE INDEX ix_precedent_feedback_dialogue ON public.precedent_feedback USING btree (dialogue);
CREATE INDEX ix_precedent_handoffs_conversation_id ON public.precedent_handoffs USING btree (conversation_id);
CREATE INDEX ix_precedent_handoffs_unanswered_since ON public.precedent_handoffs USING btree (unanswered_since);
CREATE INDEX ix_precedent_history_revision ON public.precedent_history USING btree (revision);
CREATE INDEX ix_precedent_outbox_conversation_id ON public.precedent_outbox USING btree (conversation_id);
CREATE INDEX precedent_calls_due ON public.precedent_calls USING btree (status, deadline);
CREATE INDEX precedent_chats_active ON public.precedent_chats USING btree (seller, active_at);
CREATE INDEX precedent_chats_started ON public.precedent_chats USING btree (seller, started_at);
CREATE INDEX precedent_feedback_period ON public.precedent_feedback USING btree (seller, "time");
CREATE INDEX precedent_handoffs_queue ON public.precedent_handoffs USING btree (status, deadline);
CREATE UNIQUE INDEX precedent_history_key ON public.precedent_history USING btree (id, seller);
