CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.blocks (
    player_id text NOT NULL COLLATE pg_catalog."C",
    blocked_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.challenges (
    id text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    challenger_id text NOT NULL COLLATE pg_catalog."C",
    opponent_id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL COLLATE pg_catalog."C",
    initial integer,
    increment integer,
    rated boolean NOT NULL,
    side text NOT NULL COLLATE pg_catalog."C",
    rematch_of text COLLATE pg_catalog."C",
    game_id text COLLATE pg_catalog."C",
    created_at bigint NOT NULL
);
CREATE TABLE public.chat_lines (
    id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL,
    phrase text COLLATE pg_catalog."C",
    sent_at bigint NOT NULL
);
CREATE TABLE public.crowds (
    node_id text NOT NULL COLLATE pg_catalog."C",
    data text NOT NULL
);
CREATE TABLE public.events (
    game_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    white_id text COLLATE pg_catalog."C",
    black_id text COLLATE pg_catalog."C",
    level integer,
    rated boolean NOT NULL,
    initial integer,
    increment integer,
    created_at bigint NOT NULL,
    ended_at bigint,
    check_at bigint,
    "position" text NOT NULL,
    move_count integer NOT NULL,
    winner text COLLATE pg_catalog."C",
    reason text COLLATE pg_catalog."C",
    quitter_id text COLLATE pg_catalog."C",
    rematch_of text COLLATE pg_catalog."C",
    importer_id text COLLATE pg_catalog."C",
    tags text
);
CREATE TABLE public.letters (
    id text NOT NULL COLLATE pg_catalog."C",
    sent_at bigint NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.nodes (
    id text NOT NULL COLLATE pg_catalog."C",
    beat_at bigint NOT NULL
);
CREATE TABLE public.outages (
    started_at bigint NOT NULL,
    ended_at bigint NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    name_key text COLLATE pg_catalog."C",
    password_hash text,
    recovery_digest text,
    created_at bigint NOT NULL,
    banned_at bigint,
    muted_until bigint,
    changed_at bigint,
    clear_at bigint
);
CREATE TABLE public.rating_changes (
    game_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    rated_at bigint NOT NULL,
    was_provisional boolean NOT NULL,
    rating_before double precision NOT NULL,
    rating_after double precision NOT NULL
);
CREATE TABLE public.ratings (
    player_id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL COLLATE pg_catalog."C",
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    games integer NOT NULL,
    rated_at bigint NOT NULL,
    established_until bigint
);
CREATE TABLE public.reports (
    id text NOT NULL COLLATE pg_catalog."C",
    reporter_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    reason text NOT NULL COLLATE pg_catalog."C",
    game_id text COLLATE pg_catalog."C",
    text text NOT NULL,
    created_at bigint NOT NULL,
    closed_at bigint
);
CREATE TABLE public.reviews (
    game_id text NOT NULL COLLATE pg_catalog."C",
    total integer NOT NULL,
    done integer NOT NULL,
    due_at bigint,
    holder text COLLATE pg_catalog."C",
    findings text,
    report text
);
CREATE TABLE public.seeks (
    id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    node_id text NOT NULL COLLATE pg_catalog."C",
    pool text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    data text NOT NULL,
    game_id text COLLATE pg_catalog."C"
);
CREATE TABLE public.sign_in_marks (
    key text NOT NULL COLLATE pg_catalog."C",
    until bigint NOT NULL
);
CREATE TABLE public.tallies (
    player_id text NOT NULL COLLATE pg_catalog."C",
    until bigint NOT NULL,
    wins integer NOT NULL,
    draws integer NOT NULL,
    losses integer NOT NULL
);
CREATE TABLE public.tokens (
    id text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    label text NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.blocks VALUES ('HbLf26dngnKG', 'TelkKaJKNiG2');
INSERT INTO public.challenges VALUES ('VwtMLxkn3qKn', 'accepted', 'HbLf26dngnKG', 'b7OasXozwkkT', 'shax', 10800, 180, true, 'white', NULL, 'uHGCVuREsP64', 1798518486066);
INSERT INTO public.challenges VALUES ('loNIGCVdp7qc', 'accepted', 'HbLf26dngnKG', 'b7OasXozwkkT', 'shax', 10800, 180, true, 'black', 'uHGCVuREsP64', 'l1HbnamsGkzF', 1798518486270);
INSERT INTO public.challenges VALUES ('Hao53SHCS1iU', 'accepted', 'b7OasXozwkkT', 'Tg8odYd6UsKg', 'morris3', NULL, NULL, false, 'white', NULL, 'JB4I8d6uARJ2', 1798518486780);
INSERT INTO public.challenges VALUES ('T07u52x5TG5X', 'withdrawn', 'HbLf26dngnKG', 'Tg8odYd6UsKg', 'shax', NULL, NULL, false, 'random', NULL, NULL, 1798518487049);
INSERT INTO public.challenges VALUES ('9gDd6XovZn13', 'declined', '11JcDn7ZunMG', 'Tg8odYd6UsKg', 'shax', NULL, NULL, false, 'random', NULL, NULL, 1798518487298);
INSERT INTO public.challenges VALUES ('PSzljXHmyxX7', 'accepted', 'WIgjPBgAtbLv', '11JcDn7ZunMG', 'morris3', 10800, 180, true, 'white', NULL, 'fq9GoU0ZzXOH', 1798518568883);
INSERT INTO public.challenges VALUES ('Kayady9wMsud', 'accepted', '11JcDn7ZunMG', 'WIgjPBgAtbLv', 'morris3', 10800, 180, true, 'white', NULL, 'okVH2o2DaG2c', 1798518568948);
INSERT INTO public.challenges VALUES ('XQ65IpiFI5lu', 'accepted', 'WIgjPBgAtbLv', '11JcDn7ZunMG', 'morris3', 10800, 180, true, 'white', NULL, 'TOX4e5JuRTop', 1798518569055);
INSERT INTO public.challenges VALUES ('c8vcwVrHWNf4', 'accepted', '11JcDn7ZunMG', 'WIgjPBgAtbLv', 'morris3', 10800, 180, true, 'white', NULL, '4RfKJ0Lh8QJO', 1798518569156);
INSERT INTO public.challenges VALUES ('mVYo8vCr0SLB', 'accepted', 'WIgjPBgAtbLv', '11JcDn7ZunMG', 'morris3', 10800, 180, true, 'white', NULL, '9pNgWu5uDP2r', 1798518569256);
INSERT INTO public.challenges VALUES ('JuPJDiD81WYZ', 'accepted', '11JcDn7ZunMG', 'WIgjPBgAtbLv', 'morris3', 10800, 180, true, 'white', NULL, 'iJB6bwhVN3fV', 1798518569321);
INSERT INTO public.challenges VALUES ('26Z3V5iKtECR', 'accepted', 'WIgjPBgAtbLv', '11JcDn7ZunMG', 'morris3', 10800, 180, true, 'white', NULL, 'NKz4AFQaX4qb', 1798518569424);
INSERT INTO public.challenges VALUES ('DIn8PfJb5qI8', 'accepted', '11JcDn7ZunMG', 'WIgjPBgAtbLv', 'morris3', 10800, 180, true, 'white', NULL, 'jfMm7TwqE8JA', 1798518569490);
INSERT INTO public.challenges VALUES ('dlLywVA14wnQ', 'accepted', 'WIgjPBgAtbLv', '11JcDn7ZunMG', 'morris3', 10800, 180, true, 'white', NULL, 'jBvg1JIYqE0U', 1798518569551);
INSERT INTO public.challenges VALUES ('NeBkQykDJgDK', 'accepted', '11JcDn7ZunMG', 'WIgjPBgAtbLv', 'morris3', 10800, 180, true, 'white', NULL, 'Om2sYOfgpZ9y', 1798518569612);
INSERT INTO public.challenges VALUES ('FzWQ3eLfO7kD', 'accepted', 'WIgjPBgAtbLv', '11JcDn7ZunMG', 'morris3', 10800, 180, true, 'white', NULL, 'C4cYOLpRc9BN', 1798518569716);
INSERT INTO public.challenges VALUES ('a49Jzno2UyD5', 'accepted', '11JcDn7ZunMG', 'WIgjPBgAtbLv', 'morris3', 10800, 180, true, 'white', NULL, '783pOErQlI2G', 1798518569806);
INSERT INTO public.challenges VALUES ('8X8DofO2WH5S', 'accepted', 'WIgjPBgAtbLv', '11JcDn7ZunMG', 'morris3', 10800, 180, true, 'white', NULL, 'At49dyCGvmSO', 1798518569928);
INSERT INTO public.challenges VALUES ('N6NyWCwAwdFB', 'accepted', '11JcDn7ZunMG', 'WIgjPBgAtbLv', 'morris3', 10800, 180, true, 'white', NULL, 'AdiwrdSw6o7y', 1798518570039);
INSERT INTO public.challenges VALUES ('X4wwGgrZtE3U', 'accepted', 'HbLf26dngnKG', 'b7OasXozwkkT', 'shax', 10800, 180, true, 'white', NULL, 'vdgIwhQzNYB5', 1798518574470);
INSERT INTO public.challenges VALUES ('D3qI6wOaH4Vq', 'open', '11JcDn7ZunMG', 'WIgjPBgAtbLv', 'morris6', NULL, NULL, false, 'black', NULL, NULL, 1798518575207);
INSERT INTO public.chat_lines VALUES ('v6uAn2KNKPO3', 'nNsfc4gmBhPb', '11JcDn7ZunMG', 'Ciyaar wanaagsan, saaxiib! ''é'' <b> 🙂', NULL, 1798518483372);
INSERT INTO public.chat_lines VALUES ('hHXRtP2lBZVA', 'nNsfc4gmBhPb', 'DTcSUc4T9vhx', 'Good game', 'good_game', 1798518483416);
INSERT INTO public.chat_lines VALUES ('mJgQybcpR5S8', 'WOTUTAlc7yml', 'TelkKaJKNiG2', 'You''re too slow', NULL, 1798518490030);
INSERT INTO public.crowds VALUES ('q4WWP7kPHoDn', '{"online":0,"playing":0,"seeking":0,"players":[],"pools":[],"games":[]}');
INSERT INTO public.crowds VALUES ('kO7iNSINOxZt', '{"online":9,"playing":3,"seeking":0,"players":["TelkKaJKNiG2","WIgjPBgAtbLv","11JcDn7ZunMG","b7OasXozwkkT","HbLf26dngnKG","Tg8odYd6UsKg","DTcSUc4T9vhx","uFmRwjvjcg1G"],"pools":[],"games":[[false,-3000,1798518574491,"vdgIwhQzNYB5"],[false,0,1798518574530,"lPwqOF6j9Xso"],[true,0,1798518574658,"LJq4vqRNjfPc"]]}');
INSERT INTO public.events VALUES ('T5wYGnzfbw8d', 0, '{"type":"created","at":1798518479927,"variant":"shax","source":"friend","white":"uFmRwjvjcg1G","time_control":{"initial":150,"increment":0}}');
INSERT INTO public.events VALUES ('T5wYGnzfbw8d', 1, '{"type":"joined","at":1798518480009,"side":"black","player":"iYZYIE2hp9Sd"}');
INSERT INTO public.events VALUES ('T5wYGnzfbw8d', 2, '{"type":"moved","at":1798518480105,"move":"d6","clock":[150000,150000,null,1000,1000]}');
INSERT INTO public.events VALUES ('T5wYGnzfbw8d', 3, '{"type":"moved","at":1798518480137,"move":"f4","clock":[150000,150000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('nNsfc4gmBhPb', 0, '{"type":"created","at":1798518482789,"variant":"morris9","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('nNsfc4gmBhPb', 1, '{"type":"joined","at":1798518482967,"side":"black","player":"DTcSUc4T9vhx"}');
INSERT INTO public.events VALUES ('nNsfc4gmBhPb', 2, '{"type":"moved","at":1798518483082,"move":"d6"}');
INSERT INTO public.events VALUES ('nNsfc4gmBhPb', 3, '{"type":"moved","at":1798518483089,"move":"a1"}');
INSERT INTO public.events VALUES ('nNsfc4gmBhPb', 4, '{"type":"moved","at":1798518483099,"move":"b6"}');
INSERT INTO public.events VALUES ('nNsfc4gmBhPb', 5, '{"type":"moved","at":1798518483104,"move":"a4"}');
INSERT INTO public.events VALUES ('nNsfc4gmBhPb', 6, '{"type":"moved","at":1798518483336,"move":"f6xa4"}');
INSERT INTO public.events VALUES ('nNsfc4gmBhPb', 7, '{"type":"offered","at":1798518483341,"kind":"takeback","side":"white"}');
INSERT INTO public.events VALUES ('nNsfc4gmBhPb', 8, '{"type":"took_back","at":1798518483346,"count":1,"position":".../WW./.../B...../.../.../B.. w 7 7 - - 0"}');
INSERT INTO public.events VALUES ('nNsfc4gmBhPb', 9, '{"type":"offered","at":1798518483350,"kind":"draw","side":"black"}');
INSERT INTO public.events VALUES ('nNsfc4gmBhPb', 10, '{"type":"declined","at":1798518483355,"kind":"draw","side":"white"}');
INSERT INTO public.events VALUES ('nNsfc4gmBhPb', 11, '{"type":"moved","at":1798518483507,"move":"f6xa1"}');
INSERT INTO public.events VALUES ('nNsfc4gmBhPb', 12, '{"type":"offered","at":1798518483512,"kind":"draw","side":"white"}');
INSERT INTO public.events VALUES ('nNsfc4gmBhPb', 13, '{"type":"ended","at":1798518483516,"winner":null,"reason":"agreement"}');
INSERT INTO public.events VALUES ('d95HVRlQSCIh', 0, '{"type":"created","at":1798518484053,"variant":"morris3","source":"self","white":"DTcSUc4T9vhx","black":"DTcSUc4T9vhx","position":".BB/.W./W.W b 0 1 - - 0"}');
INSERT INTO public.events VALUES ('d95HVRlQSCIh', 1, '{"type":"moved","at":1798518484073,"move":"a3"}');
INSERT INTO public.events VALUES ('d95HVRlQSCIh', 2, '{"type":"ended","at":1798518484073,"winner":"black","reason":"mill"}');
INSERT INTO public.events VALUES ('swy9pWoOmnKs', 0, '{"type":"created","at":1798518484093,"variant":"shax","source":"self","white":"DTcSUc4T9vhx","black":"DTcSUc4T9vhx","position":"..W/W.W/..B/.....W/WWW/B.W/BW. w 0 0 - - 3"}');
INSERT INTO public.events VALUES ('swy9pWoOmnKs', 1, '{"type":"moved","at":1798518484122,"move":"f2-d2xb2"}');
INSERT INTO public.events VALUES ('swy9pWoOmnKs', 2, '{"type":"ended","at":1798518484122,"winner":"white","reason":"two_pieces"}');
INSERT INTO public.events VALUES ('kj6pEpNIH9DP', 0, '{"type":"created","at":1798518484143,"variant":"morris6","source":"self","white":"DTcSUc4T9vhx","black":"DTcSUc4T9vhx","position":"BW./..W/WWBW/BWB/B.B b 0 0 - - 49"}');
INSERT INTO public.events VALUES ('kj6pEpNIH9DP', 1, '{"type":"moved","at":1798518484170,"move":"a1-c1"}');
INSERT INTO public.events VALUES ('kj6pEpNIH9DP', 2, '{"type":"ended","at":1798518484170,"winner":null,"reason":"move_limit"}');
INSERT INTO public.events VALUES ('vJNdEeQZpwbZ', 0, '{"type":"created","at":1798518484199,"variant":"morris12","source":"self","white":"DTcSUc4T9vhx","black":"DTcSUc4T9vhx","position":"WWB/WBB/BBW/WWBBWB/WWB/BWW/B.W b 0 1 - - 0"}');
INSERT INTO public.events VALUES ('vJNdEeQZpwbZ', 1, '{"type":"moved","at":1798518484218,"move":"d1"}');
INSERT INTO public.events VALUES ('vJNdEeQZpwbZ', 2, '{"type":"ended","at":1798518484218,"winner":null,"reason":"full_board"}');
INSERT INTO public.events VALUES ('QxyoSbKq1IwX', 0, '{"type":"created","at":1798518484237,"variant":"morris12","source":"self","white":"DTcSUc4T9vhx","black":"DTcSUc4T9vhx","position":"WBW/BWB/WBB/WBBBWW/WBW/WBB/BW. w 0 0 - - 10"}');
INSERT INTO public.events VALUES ('QxyoSbKq1IwX', 1, '{"type":"moved","at":1798518484271,"move":"g4-g1"}');
INSERT INTO public.events VALUES ('QxyoSbKq1IwX', 2, '{"type":"ended","at":1798518484271,"winner":"white","reason":"blocked"}');
INSERT INTO public.events VALUES ('9NTTGUQnHpcL', 0, '{"type":"created","at":1798518484300,"variant":"shax","source":"self","white":"DTcSUc4T9vhx","black":"DTcSUc4T9vhx","position":"WBW/.BW/BWB/WBWWWB/BWB/WBB/BWW b 0 1 - - 0"}');
INSERT INTO public.events VALUES ('9NTTGUQnHpcL', 1, '{"type":"moved","at":1798518484338,"move":"b6"}');
INSERT INTO public.events VALUES ('9NTTGUQnHpcL', 2, '{"type":"ended","at":1798518484338,"winner":null,"reason":"no_jare"}');
INSERT INTO public.events VALUES ('9zU0pojJuXHM', 0, '{"type":"created","at":1798518484356,"variant":"morris12","source":"self","white":"DTcSUc4T9vhx","black":"DTcSUc4T9vhx","position":".../.../.BW/...WW./BB./.../... w 0 0 - - 9"}');
INSERT INTO public.events VALUES ('9zU0pojJuXHM', 1, '{"type":"moved","at":1798518484381,"move":"e4-a4"}');
INSERT INTO public.events VALUES ('9zU0pojJuXHM', 2, '{"type":"ended","at":1798518484381,"winner":null,"reason":"three_piece_limit"}');
INSERT INTO public.events VALUES ('jUelG765iEsL', 0, '{"type":"created","at":1798518484419,"variant":"shax-traditional","source":"friend","white":"DTcSUc4T9vhx"}');
INSERT INTO public.events VALUES ('jUelG765iEsL', 1, '{"type":"joined","at":1798518484459,"side":"black","player":"b7OasXozwkkT"}');
INSERT INTO public.events VALUES ('jUelG765iEsL', 2, '{"type":"ended","at":1798518484482,"winner":null,"reason":"aborted","quitter":"white"}');
INSERT INTO public.events VALUES ('a4UzQo9LGOvL', 0, '{"type":"created","at":1798518484748,"variant":"morris3","source":"seek","white":"HbLf26dngnKG","black":"b7OasXozwkkT","time_control":{"initial":600,"increment":5},"rated":true}');
INSERT INTO public.events VALUES ('a4UzQo9LGOvL', 1, '{"type":"moved","at":1798518485784,"move":"a1","clock":[600000,600000,null,1000,1000]}');
INSERT INTO public.events VALUES ('a4UzQo9LGOvL', 2, '{"type":"moved","at":1798518485790,"move":"a2","clock":[600000,600000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('a4UzQo9LGOvL', 3, '{"type":"moved","at":1798518485797,"move":"b1","clock":[604995,600000,"black",1000,1000]}');
INSERT INTO public.events VALUES ('a4UzQo9LGOvL', 4, '{"type":"moved","at":1798518485805,"move":"b2","clock":[604995,605000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('a4UzQo9LGOvL', 5, '{"type":"moved","at":1798518485815,"move":"c1","clock":[609987,605000,null,1000,1000]}');
INSERT INTO public.events VALUES ('a4UzQo9LGOvL', 6, '{"type":"ended","at":1798518485815,"winner":"white","reason":"mill","clock":[609987,605000,null,1000,1000]}');
INSERT INTO public.events VALUES ('17Sk1ybVhQly', 0, '{"type":"created","at":1798518485978,"variant":"morris6","source":"seek","white":"b7OasXozwkkT","black":"DTcSUc4T9vhx"}');
INSERT INTO public.events VALUES ('17Sk1ybVhQly', 1, '{"type":"moved","at":1798518486026,"move":"a1"}');
INSERT INTO public.events VALUES ('17Sk1ybVhQly', 2, '{"type":"moved","at":1798518486032,"move":"a3"}');
INSERT INTO public.events VALUES ('17Sk1ybVhQly', 3, '{"type":"ended","at":1798518486038,"winner":"white","reason":"resignation"}');
INSERT INTO public.events VALUES ('uHGCVuREsP64', 0, '{"type":"created","at":1798518486143,"variant":"shax","source":"challenge","white":"HbLf26dngnKG","black":"b7OasXozwkkT","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('uHGCVuREsP64', 1, '{"type":"moved","at":1798518486208,"move":"d6","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('uHGCVuREsP64', 2, '{"type":"moved","at":1798518486215,"move":"f4","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('uHGCVuREsP64', 3, '{"type":"moved","at":1798518486218,"move":"b4","clock":[10979999,10800000,"black",1000,1000]}');
INSERT INTO public.events VALUES ('uHGCVuREsP64', 4, '{"type":"ended","at":1798518486226,"winner":"black","reason":"resignation","clock":[10979999,10799992,null,1000,1000]}');
INSERT INTO public.events VALUES ('l1HbnamsGkzF', 0, '{"type":"created","at":1798518486330,"variant":"shax","source":"challenge","white":"b7OasXozwkkT","black":"HbLf26dngnKG","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('l1HbnamsGkzF', 2, '{"type":"moved","at":1798518486408,"move":"f4","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('l1HbnamsGkzF', 4, '{"type":"ended","at":1798518486443,"winner":null,"reason":"agreement","clock":[10799965,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('JB4I8d6uARJ2', 1, '{"type":"moved","at":1798518486945,"move":"a1"}');
INSERT INTO public.events VALUES ('JB4I8d6uARJ2', 3, '{"type":"moved","at":1798518486965,"move":"b1"}');
INSERT INTO public.events VALUES ('JB4I8d6uARJ2', 5, '{"type":"moved","at":1798518487000,"move":"c1"}');
INSERT INTO public.events VALUES ('JB4I8d6uARJ2', 6, '{"type":"ended","at":1798518487000,"winner":"white","reason":"mill"}');
INSERT INTO public.events VALUES ('moH7zBe4yhnf', 1, '{"type":"joined","at":1798518488684,"side":"black","player":"b7OasXozwkkT"}');
INSERT INTO public.events VALUES ('moH7zBe4yhnf', 3, '{"type":"moved","at":1798518488721,"move":"a3"}');
INSERT INTO public.events VALUES ('WOTUTAlc7yml', 0, '{"type":"created","at":1798518489905,"variant":"shax","source":"friend","white":"HbLf26dngnKG"}');
INSERT INTO public.events VALUES ('WOTUTAlc7yml', 2, '{"type":"moved","at":1798518490013,"move":"d6"}');
INSERT INTO public.events VALUES ('WOTUTAlc7yml', 4, '{"type":"ended","at":1798518494009,"winner":"white","reason":"resignation"}');
INSERT INTO public.events VALUES ('l1HbnamsGkzF', 1, '{"type":"moved","at":1798518486403,"move":"d6","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('l1HbnamsGkzF', 3, '{"type":"offered","at":1798518486438,"kind":"draw","side":"white"}');
INSERT INTO public.events VALUES ('JB4I8d6uARJ2', 0, '{"type":"created","at":1798518486850,"variant":"morris3","source":"challenge","white":"b7OasXozwkkT","black":"Tg8odYd6UsKg"}');
INSERT INTO public.events VALUES ('JB4I8d6uARJ2', 2, '{"type":"moved","at":1798518486951,"move":"a2"}');
INSERT INTO public.events VALUES ('JB4I8d6uARJ2', 4, '{"type":"moved","at":1798518486969,"move":"b2"}');
INSERT INTO public.events VALUES ('moH7zBe4yhnf', 0, '{"type":"created","at":1798518488643,"variant":"morris6","source":"friend","white":"V0ZwkMP92iVS"}');
INSERT INTO public.events VALUES ('moH7zBe4yhnf', 2, '{"type":"moved","at":1798518488718,"move":"a1"}');
INSERT INTO public.events VALUES ('moH7zBe4yhnf', 4, '{"type":"ended","at":1798518489431,"winner":"black","reason":"resignation"}');
INSERT INTO public.events VALUES ('WOTUTAlc7yml', 1, '{"type":"joined","at":1798518489962,"side":"black","player":"TelkKaJKNiG2"}');
INSERT INTO public.events VALUES ('WOTUTAlc7yml', 3, '{"type":"moved","at":1798518490017,"move":"f4"}');
INSERT INTO public.events VALUES ('fL79LyEKraPI', 0, '{"type":"created","at":1798518556698,"variant":"morris9","source":"computer","white":"DTcSUc4T9vhx","black":"computer","level":1}');
INSERT INTO public.events VALUES ('fL79LyEKraPI', 1, '{"type":"moved","at":1798518557020,"move":"d6"}');
INSERT INTO public.events VALUES ('fL79LyEKraPI', 2, '{"type":"moved","at":1798518557476,"move":"d7"}');
INSERT INTO public.events VALUES ('fL79LyEKraPI', 3, '{"type":"took_back","at":1798518557478,"count":2,"position":".../.../.../....../.../.../... w 9 9 - - 0"}');
INSERT INTO public.events VALUES ('fL79LyEKraPI', 4, '{"type":"moved","at":1798518557483,"move":"f4"}');
INSERT INTO public.events VALUES ('fL79LyEKraPI', 5, '{"type":"moved","at":1798518557939,"move":"d2"}');
INSERT INTO public.events VALUES ('fL79LyEKraPI', 6, '{"type":"ended","at":1798518557941,"winner":"black","reason":"resignation"}');
INSERT INTO public.events VALUES ('wjjo82GVHwSz', 0, '{"type":"created","at":1798518557954,"variant":"shax","source":"import"}');
INSERT INTO public.events VALUES ('wjjo82GVHwSz', 1, '{"type":"moved","at":1798518557954,"move":"d6","clock":[300000,300000,null,1000,1000]}');
INSERT INTO public.events VALUES ('wjjo82GVHwSz', 2, '{"type":"moved","at":1798518557954,"move":"f4","clock":[300000,298000,null,1000,1000]}');
INSERT INTO public.events VALUES ('wjjo82GVHwSz', 3, '{"type":"moved","at":1798518557954,"move":"b4","clock":[281000,298000,null,1000,1000]}');
INSERT INTO public.events VALUES ('wjjo82GVHwSz', 4, '{"type":"moved","at":1798518557954,"move":"d2","clock":[281000,290000,null,1000,1000]}');
INSERT INTO public.events VALUES ('wjjo82GVHwSz', 5, '{"type":"ended","at":1798518557954,"winner":"black","reason":"recorded","clock":[281000,290000,null,1000,1000]}');
INSERT INTO public.events VALUES ('M8Uui39fpEXJ', 0, '{"type":"created","at":1798518557953,"variant":"morris9","source":"import"}');
INSERT INTO public.events VALUES ('M8Uui39fpEXJ', 1, '{"type":"moved","at":1798518557953,"move":"a1"}');
INSERT INTO public.events VALUES ('M8Uui39fpEXJ', 2, '{"type":"moved","at":1798518557953,"move":"a4"}');
INSERT INTO public.events VALUES ('M8Uui39fpEXJ', 3, '{"type":"moved","at":1798518557953,"move":"d1"}');
INSERT INTO public.events VALUES ('M8Uui39fpEXJ', 4, '{"type":"ended","at":1798518557953,"winner":null,"reason":"unfinished"}');
INSERT INTO public.events VALUES ('T5wYGnzfbw8d', 4, '{"type":"ended","at":1798518558952,"winner":"white","reason":"abandoned","clock":[71185,150000,null,1000,1000],"quitter":"black"}');
INSERT INTO public.events VALUES ('FUny8IfgCjff', 0, '{"type":"created","at":1798518558969,"variant":"morris12","source":"friend","white":"HbLf26dngnKG","time_control":{"initial":10800,"increment":180}}');
INSERT INTO public.events VALUES ('FUny8IfgCjff', 1, '{"type":"joined","at":1798518558987,"side":"black","player":"DTcSUc4T9vhx"}');
INSERT INTO public.events VALUES ('FUny8IfgCjff', 2, '{"type":"moved","at":1798518559020,"move":"d6","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('FUny8IfgCjff', 3, '{"type":"moved","at":1798518559026,"move":"f4","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('FUny8IfgCjff', 4, '{"type":"time_returned","at":1798518562141,"clock":[10809984,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('FUny8IfgCjff', 5, '{"type":"moved","at":1798518562141,"move":"b4","clock":[10989984,10800000,"black",1000,1000]}');
INSERT INTO public.events VALUES ('FUny8IfgCjff', 6, '{"type":"ended","at":1798518562154,"winner":"white","reason":"resignation","clock":[10989984,10799987,null,1000,1000]}');
INSERT INTO public.events VALUES ('XuHpdfnJv3bC', 0, '{"type":"created","at":1798518562311,"variant":"morris9","source":"friend","white":"DTcSUc4T9vhx","time_control":{"initial":2,"increment":0}}');
INSERT INTO public.events VALUES ('XuHpdfnJv3bC', 1, '{"type":"joined","at":1798518562322,"side":"black","player":"b7OasXozwkkT"}');
INSERT INTO public.events VALUES ('XuHpdfnJv3bC', 2, '{"type":"moved","at":1798518562336,"move":"d6","clock":[2000,2000,null,1000,1000]}');
INSERT INTO public.events VALUES ('XuHpdfnJv3bC', 3, '{"type":"moved","at":1798518562340,"move":"f4","clock":[2000,2000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('XuHpdfnJv3bC', 4, '{"type":"ended","at":1798518565592,"winner":"black","reason":"timeout","clock":[0,2000,null,1000,1000]}');
INSERT INTO public.events VALUES ('fq9GoU0ZzXOH', 0, '{"type":"created","at":1798518568902,"variant":"morris3","source":"challenge","white":"WIgjPBgAtbLv","black":"11JcDn7ZunMG","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('fq9GoU0ZzXOH', 1, '{"type":"moved","at":1798518568928,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('fq9GoU0ZzXOH', 2, '{"type":"moved","at":1798518568931,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('fq9GoU0ZzXOH', 3, '{"type":"ended","at":1798518568933,"winner":"white","reason":"resignation","clock":[10799998,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('okVH2o2DaG2c', 0, '{"type":"created","at":1798518568969,"variant":"morris3","source":"challenge","white":"11JcDn7ZunMG","black":"WIgjPBgAtbLv","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('okVH2o2DaG2c', 1, '{"type":"moved","at":1798518569010,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('okVH2o2DaG2c', 2, '{"type":"moved","at":1798518569014,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('okVH2o2DaG2c', 3, '{"type":"ended","at":1798518569016,"winner":"white","reason":"resignation","clock":[10799998,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('TOX4e5JuRTop', 0, '{"type":"created","at":1798518569085,"variant":"morris3","source":"challenge","white":"WIgjPBgAtbLv","black":"11JcDn7ZunMG","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('TOX4e5JuRTop', 1, '{"type":"moved","at":1798518569115,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('TOX4e5JuRTop', 2, '{"type":"moved","at":1798518569118,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('TOX4e5JuRTop', 3, '{"type":"ended","at":1798518569120,"winner":"white","reason":"resignation","clock":[10799998,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('4RfKJ0Lh8QJO', 0, '{"type":"created","at":1798518569177,"variant":"morris3","source":"challenge","white":"11JcDn7ZunMG","black":"WIgjPBgAtbLv","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('4RfKJ0Lh8QJO', 1, '{"type":"moved","at":1798518569207,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('4RfKJ0Lh8QJO', 2, '{"type":"moved","at":1798518569209,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('4RfKJ0Lh8QJO', 3, '{"type":"ended","at":1798518569211,"winner":"white","reason":"resignation","clock":[10799998,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('9pNgWu5uDP2r', 0, '{"type":"created","at":1798518569270,"variant":"morris3","source":"challenge","white":"WIgjPBgAtbLv","black":"11JcDn7ZunMG","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('9pNgWu5uDP2r', 2, '{"type":"moved","at":1798518569292,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('iJB6bwhVN3fV', 1, '{"type":"moved","at":1798518569388,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('iJB6bwhVN3fV', 3, '{"type":"ended","at":1798518569393,"winner":"white","reason":"resignation","clock":[10799998,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('NKz4AFQaX4qb', 0, '{"type":"created","at":1798518569441,"variant":"morris3","source":"challenge","white":"WIgjPBgAtbLv","black":"11JcDn7ZunMG","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('NKz4AFQaX4qb', 2, '{"type":"moved","at":1798518569463,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('jfMm7TwqE8JA', 1, '{"type":"moved","at":1798518569520,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('jfMm7TwqE8JA', 3, '{"type":"ended","at":1798518569524,"winner":"white","reason":"resignation","clock":[10799998,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('jBvg1JIYqE0U', 0, '{"type":"created","at":1798518569567,"variant":"morris3","source":"challenge","white":"WIgjPBgAtbLv","black":"11JcDn7ZunMG","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('Om2sYOfgpZ9y', 1, '{"type":"moved","at":1798518569672,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('Om2sYOfgpZ9y', 3, '{"type":"ended","at":1798518569682,"winner":"white","reason":"resignation","clock":[10799994,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('C4cYOLpRc9BN', 0, '{"type":"created","at":1798518569729,"variant":"morris3","source":"challenge","white":"WIgjPBgAtbLv","black":"11JcDn7ZunMG","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('C4cYOLpRc9BN', 2, '{"type":"moved","at":1798518569754,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('783pOErQlI2G', 1, '{"type":"moved","at":1798518569877,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('783pOErQlI2G', 3, '{"type":"ended","at":1798518569884,"winner":"white","reason":"resignation","clock":[10799998,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('At49dyCGvmSO', 0, '{"type":"created","at":1798518569966,"variant":"morris3","source":"challenge","white":"WIgjPBgAtbLv","black":"11JcDn7ZunMG","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('AdiwrdSw6o7y', 1, '{"type":"moved","at":1798518570071,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('AdiwrdSw6o7y', 3, '{"type":"ended","at":1798518570076,"winner":"white","reason":"resignation","clock":[10799998,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('gaeeAzkt1CPX', 1, '{"type":"ended","at":1798518570109,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('priAMd03aKeF', 0, '{"type":"created","at":1798518570126,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('E37gkurf1G70', 0, '{"type":"created","at":1798518570150,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('Y20ussjJ9AHd', 0, '{"type":"created","at":1798518570173,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('Iyp3cv9Y81ma', 0, '{"type":"created","at":1798518570192,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('Iyp3cv9Y81ma', 1, '{"type":"ended","at":1798518570199,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('cVYarW0m6gYb', 0, '{"type":"created","at":1798518570250,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('oWzfqRi44VlV', 0, '{"type":"created","at":1798518570274,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('wICyWjkp4SpX', 0, '{"type":"created","at":1798518570296,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('iS9Mepv1WuYw', 0, '{"type":"created","at":1798518570318,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('cL0WRtR3clzs', 0, '{"type":"created","at":1798518570339,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('KqNj5RhfwSxK', 0, '{"type":"created","at":1798518570356,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('KqNj5RhfwSxK', 1, '{"type":"ended","at":1798518570369,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('C5LGC6RjQq0W', 0, '{"type":"created","at":1798518570430,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('C5LGC6RjQq0W', 1, '{"type":"ended","at":1798518570459,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('1o7bYBiwsxTr', 0, '{"type":"created","at":1798518570485,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('1o7bYBiwsxTr', 1, '{"type":"ended","at":1798518570522,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('ikaOhiiH0s3k', 1, '{"type":"ended","at":1798518570536,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('7E1aX1wv297E', 1, '{"type":"ended","at":1798518570549,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('iMPFasT9ZfNJ', 1, '{"type":"ended","at":1798518570563,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('hR7gxcu6gKd7', 1, '{"type":"ended","at":1798518570581,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('wRPd7SsHo5HY', 0, '{"type":"created","at":1798518570609,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('wRPd7SsHo5HY', 1, '{"type":"ended","at":1798518570621,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('4WNnbMPhIyK6', 0, '{"type":"created","at":1798518570661,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('4WNnbMPhIyK6', 1, '{"type":"ended","at":1798518570700,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('xDtbhnnKpMVl', 1, '{"type":"ended","at":1798518570732,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('kw3tMbFAAHLG', 1, '{"type":"ended","at":1798518570781,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('fBeR81KG7c1f', 0, '{"type":"created","at":1798518570824,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('fBeR81KG7c1f', 1, '{"type":"ended","at":1798518570839,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('nmLXI1gK0Hq1', 0, '{"type":"created","at":1798518570895,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('QUEkbYyb61Qw', 0, '{"type":"created","at":1798518570939,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('QUEkbYyb61Qw', 1, '{"type":"ended","at":1798518570971,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('AqWiwia96IbF', 1, '{"type":"ended","at":1798518570997,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('x6NSIYA4qYWg', 1, '{"type":"ended","at":1798518571025,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('Ogw2AIsMKGnw', 0, '{"type":"created","at":1798518571064,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('9pNgWu5uDP2r', 1, '{"type":"moved","at":1798518569287,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('9pNgWu5uDP2r', 3, '{"type":"ended","at":1798518569295,"winner":"white","reason":"resignation","clock":[10799997,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('iJB6bwhVN3fV', 0, '{"type":"created","at":1798518569352,"variant":"morris3","source":"challenge","white":"11JcDn7ZunMG","black":"WIgjPBgAtbLv","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('iJB6bwhVN3fV', 2, '{"type":"moved","at":1798518569391,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('NKz4AFQaX4qb', 1, '{"type":"moved","at":1798518569460,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('NKz4AFQaX4qb', 3, '{"type":"ended","at":1798518569465,"winner":"white","reason":"resignation","clock":[10799998,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('jfMm7TwqE8JA', 0, '{"type":"created","at":1798518569503,"variant":"morris3","source":"challenge","white":"11JcDn7ZunMG","black":"WIgjPBgAtbLv","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('jfMm7TwqE8JA', 2, '{"type":"moved","at":1798518569522,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('jBvg1JIYqE0U', 1, '{"type":"moved","at":1798518569585,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('jBvg1JIYqE0U', 2, '{"type":"moved","at":1798518569587,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('jBvg1JIYqE0U', 3, '{"type":"ended","at":1798518569589,"winner":"white","reason":"resignation","clock":[10799998,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('Om2sYOfgpZ9y', 0, '{"type":"created","at":1798518569642,"variant":"morris3","source":"challenge","white":"11JcDn7ZunMG","black":"WIgjPBgAtbLv","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('Om2sYOfgpZ9y', 2, '{"type":"moved","at":1798518569676,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('C4cYOLpRc9BN', 1, '{"type":"moved","at":1798518569752,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('C4cYOLpRc9BN', 3, '{"type":"ended","at":1798518569756,"winner":"white","reason":"resignation","clock":[10799998,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('783pOErQlI2G', 0, '{"type":"created","at":1798518569840,"variant":"morris3","source":"challenge","white":"11JcDn7ZunMG","black":"WIgjPBgAtbLv","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('783pOErQlI2G', 2, '{"type":"moved","at":1798518569882,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('At49dyCGvmSO', 1, '{"type":"moved","at":1798518569992,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('At49dyCGvmSO', 2, '{"type":"moved","at":1798518569995,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('At49dyCGvmSO', 3, '{"type":"ended","at":1798518570002,"winner":"white","reason":"resignation","clock":[10799993,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('AdiwrdSw6o7y', 0, '{"type":"created","at":1798518570051,"variant":"morris3","source":"challenge","white":"11JcDn7ZunMG","black":"WIgjPBgAtbLv","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('AdiwrdSw6o7y', 2, '{"type":"moved","at":1798518570074,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('gaeeAzkt1CPX', 0, '{"type":"created","at":1798518570101,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('8d1Q1diLnriI', 0, '{"type":"created","at":1798518570116,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('8d1Q1diLnriI', 1, '{"type":"ended","at":1798518570121,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('priAMd03aKeF', 1, '{"type":"ended","at":1798518570137,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('E37gkurf1G70', 1, '{"type":"ended","at":1798518570163,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('Y20ussjJ9AHd', 1, '{"type":"ended","at":1798518570185,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('DBlFiZ6EisRH', 0, '{"type":"created","at":1798518570204,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('DBlFiZ6EisRH', 1, '{"type":"ended","at":1798518570237,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('cVYarW0m6gYb', 1, '{"type":"ended","at":1798518570259,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('oWzfqRi44VlV', 1, '{"type":"ended","at":1798518570284,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('wICyWjkp4SpX', 1, '{"type":"ended","at":1798518570304,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('iS9Mepv1WuYw', 1, '{"type":"ended","at":1798518570327,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('cL0WRtR3clzs', 1, '{"type":"ended","at":1798518570348,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('BplI1Bt5jww3', 0, '{"type":"created","at":1798518570375,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('BplI1Bt5jww3', 1, '{"type":"ended","at":1798518570413,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('70NaHbNxy8Hz', 0, '{"type":"created","at":1798518570468,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('70NaHbNxy8Hz', 1, '{"type":"ended","at":1798518570478,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('ikaOhiiH0s3k', 0, '{"type":"created","at":1798518570529,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('7E1aX1wv297E', 0, '{"type":"created","at":1798518570544,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('iMPFasT9ZfNJ', 0, '{"type":"created","at":1798518570558,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('hR7gxcu6gKd7', 0, '{"type":"created","at":1798518570573,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('RSjA0onApzt7', 0, '{"type":"created","at":1798518570593,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('RSjA0onApzt7', 1, '{"type":"ended","at":1798518570603,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('eCHjH8lZBRK5', 0, '{"type":"created","at":1798518570636,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('eCHjH8lZBRK5', 1, '{"type":"ended","at":1798518570649,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('xDtbhnnKpMVl', 0, '{"type":"created","at":1798518570721,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('kw3tMbFAAHLG', 0, '{"type":"created","at":1798518570747,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('xbcG8ibMqNU1', 0, '{"type":"created","at":1798518570795,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('xbcG8ibMqNU1', 1, '{"type":"ended","at":1798518570812,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('4NTCrijygl0d', 0, '{"type":"created","at":1798518570847,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('4NTCrijygl0d', 1, '{"type":"ended","at":1798518570884,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('nmLXI1gK0Hq1', 1, '{"type":"ended","at":1798518570931,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('AqWiwia96IbF', 0, '{"type":"created","at":1798518570986,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('x6NSIYA4qYWg', 0, '{"type":"created","at":1798518571011,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('CV6ra6SFKpUl', 0, '{"type":"created","at":1798518571038,"variant":"morris3","source":"friend","white":"11JcDn7ZunMG"}');
INSERT INTO public.events VALUES ('CV6ra6SFKpUl', 1, '{"type":"ended","at":1798518571057,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('vdgIwhQzNYB5', 0, '{"type":"created","at":1798518574491,"variant":"shax","source":"challenge","white":"HbLf26dngnKG","black":"b7OasXozwkkT","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('vdgIwhQzNYB5', 2, '{"type":"moved","at":1798518574514,"move":"f4","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('vdgIwhQzNYB5', 4, '{"type":"moved","at":1798518574518,"move":"d2","clock":[10980000,10980000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('lPwqOF6j9Xso', 2, '{"type":"moved","at":1798518574590,"move":"a1"}');
INSERT INTO public.events VALUES ('lPwqOF6j9Xso', 4, '{"type":"moved","at":1798518574594,"move":"b1"}');
INSERT INTO public.events VALUES ('lPwqOF6j9Xso', 6, '{"type":"offered","at":1798518574600,"kind":"draw","side":"black"}');
INSERT INTO public.events VALUES ('T4Y6jlE7tfgI', 1, '{"type":"moved","at":1798518574635,"move":"d6"}');
INSERT INTO public.events VALUES ('T4Y6jlE7tfgI', 3, '{"type":"moved","at":1798518574643,"move":"b4"}');
INSERT INTO public.events VALUES ('LJq4vqRNjfPc', 1, '{"type":"moved","at":1798518574679,"move":"d6"}');
INSERT INTO public.events VALUES ('LJq4vqRNjfPc', 2, '{"type":"moved","at":1798518575131,"move":"f4"}');
INSERT INTO public.events VALUES ('N9zrHLJgRxKJ', 0, '{"type":"created","at":1798518575169,"variant":"morris9","source":"friend","white":"uFmRwjvjcg1G","time_control":{"initial":10800,"increment":180}}');
INSERT INTO public.events VALUES ('Ogw2AIsMKGnw', 1, '{"type":"ended","at":1798518571092,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('vdgIwhQzNYB5', 1, '{"type":"moved","at":1798518574510,"move":"d6","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('vdgIwhQzNYB5', 3, '{"type":"moved","at":1798518574515,"move":"b4","clock":[10980000,10800000,"black",1000,1000]}');
INSERT INTO public.events VALUES ('lPwqOF6j9Xso', 0, '{"type":"created","at":1798518574530,"variant":"morris3","source":"friend","white":"DTcSUc4T9vhx"}');
INSERT INTO public.events VALUES ('lPwqOF6j9Xso', 1, '{"type":"joined","at":1798518574558,"side":"black","player":"b7OasXozwkkT"}');
INSERT INTO public.events VALUES ('lPwqOF6j9Xso', 3, '{"type":"moved","at":1798518574592,"move":"a2"}');
INSERT INTO public.events VALUES ('lPwqOF6j9Xso', 5, '{"type":"moved","at":1798518574599,"move":"b2"}');
INSERT INTO public.events VALUES ('T4Y6jlE7tfgI', 0, '{"type":"created","at":1798518574622,"variant":"morris12","source":"self","white":"DTcSUc4T9vhx","black":"DTcSUc4T9vhx"}');
INSERT INTO public.events VALUES ('T4Y6jlE7tfgI', 2, '{"type":"moved","at":1798518574639,"move":"f4"}');
INSERT INTO public.events VALUES ('LJq4vqRNjfPc', 0, '{"type":"created","at":1798518574658,"variant":"shax","source":"computer","white":"DTcSUc4T9vhx","black":"computer","level":2}');
INSERT INTO public.games VALUES ('nNsfc4gmBhPb', 'morris9', 'friend', 'ended', '11JcDn7ZunMG', 'DTcSUc4T9vhx', NULL, false, NULL, NULL, 1798518482789, 1798518483516, NULL, '.../WWW/.../B...../.../.../... b 6 7 - - 0', 5, NULL, 'agreement', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('d95HVRlQSCIh', 'morris3', 'self', 'ended', 'DTcSUc4T9vhx', 'DTcSUc4T9vhx', NULL, false, NULL, NULL, 1798518484053, 1798518484073, NULL, 'BBB/.W./W.W w 0 0 - - 0', 1, 'black', 'mill', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('swy9pWoOmnKs', 'shax', 'self', 'ended', 'DTcSUc4T9vhx', 'DTcSUc4T9vhx', NULL, false, NULL, NULL, 1798518484093, 1798518484122, NULL, '..W/W.W/..B/.....W/WWW/.W./BW. b 0 0 - - 0', 1, 'white', 'two_pieces', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('kj6pEpNIH9DP', 'morris6', 'self', 'ended', 'DTcSUc4T9vhx', 'DTcSUc4T9vhx', NULL, false, NULL, NULL, 1798518484143, 1798518484170, NULL, 'BW./..W/WWBW/BWB/.BB w 0 0 - - 50', 1, NULL, 'move_limit', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('vJNdEeQZpwbZ', 'morris12', 'self', 'ended', 'DTcSUc4T9vhx', 'DTcSUc4T9vhx', NULL, false, NULL, NULL, 1798518484199, 1798518484218, NULL, 'WWB/WBB/BBW/WWBBWB/WWB/BWW/BBW w 0 0 - - 0', 1, NULL, 'full_board', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('QxyoSbKq1IwX', 'morris12', 'self', 'ended', 'DTcSUc4T9vhx', 'DTcSUc4T9vhx', NULL, false, NULL, NULL, 1798518484237, 1798518484271, NULL, 'WBW/BWB/WBB/WBBBW./WBW/WBB/BWW b 0 0 - - 11', 1, 'white', 'blocked', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('9NTTGUQnHpcL', 'shax', 'self', 'ended', 'DTcSUc4T9vhx', 'DTcSUc4T9vhx', NULL, false, NULL, NULL, 1798518484300, 1798518484338, NULL, 'WBW/BBW/BWB/WBWWWB/BWB/WBB/BWW w 0 0 - - 0', 1, NULL, 'no_jare', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('9zU0pojJuXHM', 'morris12', 'self', 'ended', 'DTcSUc4T9vhx', 'DTcSUc4T9vhx', NULL, false, NULL, NULL, 1798518484356, 1798518484381, NULL, '.../.../.BW/W...W./BB./.../... b 0 0 - - 10', 1, NULL, 'three_piece_limit', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('jUelG765iEsL', 'shax-traditional', 'friend', 'ended', 'DTcSUc4T9vhx', 'b7OasXozwkkT', NULL, false, NULL, NULL, 1798518484419, 1798518484482, NULL, '.../.../.../....../.../.../... w 12 12 - - 0', 0, NULL, 'aborted', 'DTcSUc4T9vhx', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('a4UzQo9LGOvL', 'morris3', 'seek', 'ended', 'HbLf26dngnKG', 'b7OasXozwkkT', NULL, true, 600, 5, 1798518484748, 1798518485815, NULL, '.../BB./WWW b 0 1 - - 0', 5, 'white', 'mill', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('17Sk1ybVhQly', 'morris6', 'seek', 'ended', 'b7OasXozwkkT', 'DTcSUc4T9vhx', NULL, false, NULL, NULL, 1798518485978, 1798518486038, NULL, '.../.../B.../.../W.. w 5 5 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('uHGCVuREsP64', 'shax', 'challenge', 'ended', 'HbLf26dngnKG', 'b7OasXozwkkT', NULL, true, 10800, 180, 1798518486143, 1798518486226, NULL, '.../.W./.../.W..B./.../.../... b 10 11 - - 0', 3, 'black', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('l1HbnamsGkzF', 'shax', 'challenge', 'ended', 'b7OasXozwkkT', 'HbLf26dngnKG', NULL, true, 10800, 180, 1798518486330, 1798518486443, NULL, '.../.W./.../....B./.../.../... w 11 11 - - 0', 2, NULL, 'agreement', NULL, 'uHGCVuREsP64', NULL, NULL);
INSERT INTO public.games VALUES ('JB4I8d6uARJ2', 'morris3', 'challenge', 'ended', 'b7OasXozwkkT', 'Tg8odYd6UsKg', NULL, false, NULL, NULL, 1798518486850, 1798518487000, NULL, '.../BB./WWW b 0 1 - - 0', 5, 'white', 'mill', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('moH7zBe4yhnf', 'morris6', 'friend', 'ended', 'V0ZwkMP92iVS', 'b7OasXozwkkT', NULL, false, NULL, NULL, 1798518488643, 1798518489431, NULL, '.../.../B.../.../W.. w 5 5 - - 0', 2, 'black', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('WOTUTAlc7yml', 'shax', 'friend', 'ended', 'HbLf26dngnKG', 'TelkKaJKNiG2', NULL, false, NULL, NULL, 1798518489905, 1798518494009, NULL, '.../.W./.../....B./.../.../... w 11 11 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('fL79LyEKraPI', 'morris9', 'computer', 'ended', 'DTcSUc4T9vhx', 'computer', 1, false, NULL, NULL, 1798518556698, 1798518557941, NULL, '.../.../.../....W./.../.B./... w 8 8 - - 0', 2, 'black', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('wjjo82GVHwSz', 'shax', 'import', 'ended', NULL, NULL, NULL, false, NULL, NULL, 1798518557954, 1798518557954, NULL, '.../.W./.../.W..B./.../.B./... w 10 10 - - 0', 4, 'black', 'recorded', NULL, NULL, 'HbLf26dngnKG', '{"Event":"Tartanka Hargeysa","Date":"2019.03.09","White":"Faarax","Black":"Sahra"}');
INSERT INTO public.games VALUES ('M8Uui39fpEXJ', 'morris9', 'import', 'ended', NULL, NULL, NULL, false, NULL, NULL, 1798518557953, 1798518557953, NULL, '.../.../.../B...../.../.../WW. b 7 8 - - 0', 3, NULL, 'unfinished', NULL, NULL, 'HbLf26dngnKG', '{"White":"Sahra"}');
INSERT INTO public.games VALUES ('T5wYGnzfbw8d', 'shax', 'friend', 'ended', 'uFmRwjvjcg1G', 'iYZYIE2hp9Sd', NULL, false, 150, 0, 1798518479927, 1798518558952, NULL, '.../.W./.../....B./.../.../... w 11 11 - - 0', 2, 'white', 'abandoned', 'iYZYIE2hp9Sd', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('FUny8IfgCjff', 'morris12', 'friend', 'ended', 'HbLf26dngnKG', 'DTcSUc4T9vhx', NULL, false, 10800, 180, 1798518558969, 1798518562154, NULL, '.../.W./.../.W..B./.../.../... b 10 11 - - 0', 3, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('XuHpdfnJv3bC', 'morris9', 'friend', 'ended', 'DTcSUc4T9vhx', 'b7OasXozwkkT', NULL, false, 2, 0, 1798518562311, 1798518565592, NULL, '.../.W./.../....B./.../.../... w 8 8 - - 0', 2, 'black', 'timeout', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('fq9GoU0ZzXOH', 'morris3', 'challenge', 'ended', 'WIgjPBgAtbLv', '11JcDn7ZunMG', NULL, true, 10800, 180, 1798518568902, 1798518568933, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('okVH2o2DaG2c', 'morris3', 'challenge', 'ended', '11JcDn7ZunMG', 'WIgjPBgAtbLv', NULL, true, 10800, 180, 1798518568969, 1798518569016, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('TOX4e5JuRTop', 'morris3', 'challenge', 'ended', 'WIgjPBgAtbLv', '11JcDn7ZunMG', NULL, true, 10800, 180, 1798518569085, 1798518569120, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('4RfKJ0Lh8QJO', 'morris3', 'challenge', 'ended', '11JcDn7ZunMG', 'WIgjPBgAtbLv', NULL, true, 10800, 180, 1798518569177, 1798518569211, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('9pNgWu5uDP2r', 'morris3', 'challenge', 'ended', 'WIgjPBgAtbLv', '11JcDn7ZunMG', NULL, true, 10800, 180, 1798518569270, 1798518569295, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('iJB6bwhVN3fV', 'morris3', 'challenge', 'ended', '11JcDn7ZunMG', 'WIgjPBgAtbLv', NULL, true, 10800, 180, 1798518569352, 1798518569393, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('NKz4AFQaX4qb', 'morris3', 'challenge', 'ended', 'WIgjPBgAtbLv', '11JcDn7ZunMG', NULL, true, 10800, 180, 1798518569441, 1798518569465, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('jfMm7TwqE8JA', 'morris3', 'challenge', 'ended', '11JcDn7ZunMG', 'WIgjPBgAtbLv', NULL, true, 10800, 180, 1798518569503, 1798518569524, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('jBvg1JIYqE0U', 'morris3', 'challenge', 'ended', 'WIgjPBgAtbLv', '11JcDn7ZunMG', NULL, true, 10800, 180, 1798518569567, 1798518569589, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('Om2sYOfgpZ9y', 'morris3', 'challenge', 'ended', '11JcDn7ZunMG', 'WIgjPBgAtbLv', NULL, true, 10800, 180, 1798518569642, 1798518569682, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('C4cYOLpRc9BN', 'morris3', 'challenge', 'ended', 'WIgjPBgAtbLv', '11JcDn7ZunMG', NULL, true, 10800, 180, 1798518569729, 1798518569756, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('783pOErQlI2G', 'morris3', 'challenge', 'ended', '11JcDn7ZunMG', 'WIgjPBgAtbLv', NULL, true, 10800, 180, 1798518569840, 1798518569884, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('At49dyCGvmSO', 'morris3', 'challenge', 'ended', 'WIgjPBgAtbLv', '11JcDn7ZunMG', NULL, true, 10800, 180, 1798518569966, 1798518570002, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('AdiwrdSw6o7y', 'morris3', 'challenge', 'ended', '11JcDn7ZunMG', 'WIgjPBgAtbLv', NULL, true, 10800, 180, 1798518570051, 1798518570076, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('gaeeAzkt1CPX', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570101, 1798518570109, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('8d1Q1diLnriI', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570116, 1798518570121, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('priAMd03aKeF', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570126, 1798518570137, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('E37gkurf1G70', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570150, 1798518570163, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('Y20ussjJ9AHd', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570173, 1798518570185, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('Iyp3cv9Y81ma', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570192, 1798518570199, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('DBlFiZ6EisRH', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570204, 1798518570237, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('cVYarW0m6gYb', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570250, 1798518570259, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('oWzfqRi44VlV', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570274, 1798518570284, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('wICyWjkp4SpX', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570296, 1798518570304, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('iS9Mepv1WuYw', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570318, 1798518570327, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('cL0WRtR3clzs', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570339, 1798518570348, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('KqNj5RhfwSxK', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570356, 1798518570369, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('C5LGC6RjQq0W', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570430, 1798518570459, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('1o7bYBiwsxTr', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570485, 1798518570522, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('wRPd7SsHo5HY', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570609, 1798518570621, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('4WNnbMPhIyK6', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570661, 1798518570700, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('fBeR81KG7c1f', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570824, 1798518570839, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('nmLXI1gK0Hq1', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570895, 1798518570931, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('QUEkbYyb61Qw', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570939, 1798518570971, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('Ogw2AIsMKGnw', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518571064, 1798518571092, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('lPwqOF6j9Xso', 'morris3', 'friend', 'playing', 'DTcSUc4T9vhx', 'b7OasXozwkkT', NULL, false, NULL, NULL, 1798518574530, NULL, 1798604974558, '.../.../... w 3 3 - - 0', 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('T4Y6jlE7tfgI', 'morris12', 'self', 'playing', 'DTcSUc4T9vhx', 'DTcSUc4T9vhx', NULL, false, NULL, NULL, 1798518574622, NULL, 1798604974622, '.../.../.../....../.../.../... w 12 12 - - 0', 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('LJq4vqRNjfPc', 'shax', 'computer', 'playing', 'DTcSUc4T9vhx', 'computer', 2, false, NULL, NULL, 1798518574658, NULL, 1798518577658, '.../.../.../....../.../.../... w 12 12 - - 0', 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('BplI1Bt5jww3', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570375, 1798518570413, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('70NaHbNxy8Hz', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570468, 1798518570478, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('ikaOhiiH0s3k', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570529, 1798518570536, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('7E1aX1wv297E', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570544, 1798518570549, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('iMPFasT9ZfNJ', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570558, 1798518570563, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('hR7gxcu6gKd7', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570573, 1798518570581, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('RSjA0onApzt7', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570593, 1798518570603, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('eCHjH8lZBRK5', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570636, 1798518570649, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('xDtbhnnKpMVl', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570721, 1798518570732, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('kw3tMbFAAHLG', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570747, 1798518570781, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('xbcG8ibMqNU1', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570795, 1798518570812, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('4NTCrijygl0d', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570847, 1798518570884, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('AqWiwia96IbF', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518570986, 1798518570997, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('x6NSIYA4qYWg', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518571011, 1798518571025, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('CV6ra6SFKpUl', 'morris3', 'friend', 'ended', '11JcDn7ZunMG', NULL, NULL, false, NULL, NULL, 1798518571038, 1798518571057, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('vdgIwhQzNYB5', 'shax', 'challenge', 'playing', 'HbLf26dngnKG', 'b7OasXozwkkT', NULL, true, 10800, 180, 1798518574491, NULL, 1798518604491, '.../.../.../....../.../.../... w 12 12 - - 0', 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('N9zrHLJgRxKJ', 'morris9', 'friend', 'waiting', 'uFmRwjvjcg1G', NULL, NULL, false, 10800, 180, 1798518575169, NULL, 1798604975169, '.../.../.../....../.../.../... w 9 9 - - 0', 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.letters VALUES ('jp6oWSmsdn49', 1798518568883, '["jp6oWSmsdn49",1798518568883,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"PSzljXHmyxX7\",\"status\":\"open\",\"challenger\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:28.883000Z\"}}"]]');
INSERT INTO public.letters VALUES ('WQhiSgyPmkNv', 1798518568902, '["WQhiSgyPmkNv",1798518568902,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"PSzljXHmyxX7\",\"status\":\"accepted\",\"challenger\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"fq9GoU0ZzXOH\",\"created_at\":\"2026-12-29T04:29:28.883000Z\"}}","{\"type\":\"paired\",\"game\":\"fq9GoU0ZzXOH\"}"]]');
INSERT INTO public.letters VALUES ('w2XY9zDwZb20', 1798518568948, '["w2XY9zDwZb20",1798518568948,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"Kayady9wMsud\",\"status\":\"open\",\"challenger\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1338,\"provisional\":true},\"opponent\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1662,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:28.948000Z\"}}"]]');
INSERT INTO public.letters VALUES ('WJaokSk9IMLa', 1798518569085, '["WJaokSk9IMLa",1798518569085,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"XQ65IpiFI5lu\",\"status\":\"accepted\",\"challenger\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1433,\"provisional\":true},\"opponent\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1567,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"TOX4e5JuRTop\",\"created_at\":\"2026-12-29T04:29:29.055000Z\"}}","{\"type\":\"paired\",\"game\":\"TOX4e5JuRTop\"}"]]');
INSERT INTO public.letters VALUES ('06ZDZ0ZvjVyp', 1798518569156, '["06ZDZ0ZvjVyp",1798518569156,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"c8vcwVrHWNf4\",\"status\":\"open\",\"challenger\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1418,\"provisional\":true},\"opponent\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1582,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:29.156000Z\"}}"]]');
INSERT INTO public.letters VALUES ('KiiRHdPdMjqn', 1798518569270, '["KiiRHdPdMjqn",1798518569270,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"mVYo8vCr0SLB\",\"status\":\"accepted\",\"challenger\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1449,\"provisional\":true},\"opponent\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1551,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"9pNgWu5uDP2r\",\"created_at\":\"2026-12-29T04:29:29.256000Z\"}}","{\"type\":\"paired\",\"game\":\"9pNgWu5uDP2r\"}"]]');
INSERT INTO public.letters VALUES ('0iZkxKccPPrn', 1798518569321, '["0iZkxKccPPrn",1798518569321,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"JuPJDiD81WYZ\",\"status\":\"open\",\"challenger\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1449,\"provisional\":true},\"opponent\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1551,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:29.321000Z\"}}"]]');
INSERT INTO public.letters VALUES ('Sod3lMCqIUcI', 1798518569441, '["Sod3lMCqIUcI",1798518569441,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"26Z3V5iKtECR\",\"status\":\"accepted\",\"challenger\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1463,\"provisional\":true},\"opponent\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1537,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"NKz4AFQaX4qb\",\"created_at\":\"2026-12-29T04:29:29.424000Z\"}}","{\"type\":\"paired\",\"game\":\"NKz4AFQaX4qb\"}"]]');
INSERT INTO public.letters VALUES ('0UTB38q1JwQO', 1798518569490, '["0UTB38q1JwQO",1798518569490,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"DIn8PfJb5qI8\",\"status\":\"open\",\"challenger\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1464,\"provisional\":true},\"opponent\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1536,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:29.490000Z\"}}"]]');
INSERT INTO public.letters VALUES ('hHJp3ju64UhZ', 1798518569567, '["hHJp3ju64UhZ",1798518569567,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"dlLywVA14wnQ\",\"status\":\"accepted\",\"challenger\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1471,\"provisional\":true},\"opponent\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1529,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"jBvg1JIYqE0U\",\"created_at\":\"2026-12-29T04:29:29.551000Z\"}}","{\"type\":\"paired\",\"game\":\"jBvg1JIYqE0U\"}"]]');
INSERT INTO public.letters VALUES ('Q6YvtNl9MgYq', 1798518569612, '["Q6YvtNl9MgYq",1798518569612,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"NeBkQykDJgDK\",\"status\":\"open\",\"challenger\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1473,\"provisional\":true},\"opponent\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1527,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:29.612000Z\"}}"]]');
INSERT INTO public.letters VALUES ('7B1MdHt1EWNs', 1798518569729, '["7B1MdHt1EWNs",1798518569729,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"FzWQ3eLfO7kD\",\"status\":\"accepted\",\"challenger\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1477,\"provisional\":true},\"opponent\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1523,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"C4cYOLpRc9BN\",\"created_at\":\"2026-12-29T04:29:29.716000Z\"}}","{\"type\":\"paired\",\"game\":\"C4cYOLpRc9BN\"}"]]');
INSERT INTO public.letters VALUES ('l0JzBXnyuXk9', 1798518569806, '["l0JzBXnyuXk9",1798518569806,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"a49Jzno2UyD5\",\"status\":\"open\",\"challenger\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1478,\"provisional\":true},\"opponent\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1522,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:29.806000Z\"}}"]]');
INSERT INTO public.letters VALUES ('ThW7Uqg0vDmH', 1798518568969, '["ThW7Uqg0vDmH",1798518568969,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"Kayady9wMsud\",\"status\":\"accepted\",\"challenger\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1338,\"provisional\":true},\"opponent\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1662,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"okVH2o2DaG2c\",\"created_at\":\"2026-12-29T04:29:28.948000Z\"}}","{\"type\":\"paired\",\"game\":\"okVH2o2DaG2c\"}"]]');
INSERT INTO public.letters VALUES ('cUNhtJGY4gCc', 1798518569055, '["cUNhtJGY4gCc",1798518569055,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"XQ65IpiFI5lu\",\"status\":\"open\",\"challenger\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1433,\"provisional\":true},\"opponent\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1567,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:29.055000Z\"}}"]]');
INSERT INTO public.letters VALUES ('r2XSxrcQkkUz', 1798518569177, '["r2XSxrcQkkUz",1798518569177,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"c8vcwVrHWNf4\",\"status\":\"accepted\",\"challenger\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1418,\"provisional\":true},\"opponent\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1582,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"4RfKJ0Lh8QJO\",\"created_at\":\"2026-12-29T04:29:29.156000Z\"}}","{\"type\":\"paired\",\"game\":\"4RfKJ0Lh8QJO\"}"]]');
INSERT INTO public.letters VALUES ('kdCPdKfpWTGj', 1798518569256, '["kdCPdKfpWTGj",1798518569256,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"mVYo8vCr0SLB\",\"status\":\"open\",\"challenger\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1449,\"provisional\":true},\"opponent\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1551,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:29.256000Z\"}}"]]');
INSERT INTO public.letters VALUES ('gWQe6lTajOX1', 1798518569352, '["gWQe6lTajOX1",1798518569352,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"JuPJDiD81WYZ\",\"status\":\"accepted\",\"challenger\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1449,\"provisional\":true},\"opponent\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1551,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"iJB6bwhVN3fV\",\"created_at\":\"2026-12-29T04:29:29.321000Z\"}}","{\"type\":\"paired\",\"game\":\"iJB6bwhVN3fV\"}"]]');
INSERT INTO public.letters VALUES ('lss6fjru4L2t', 1798518569424, '["lss6fjru4L2t",1798518569424,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"26Z3V5iKtECR\",\"status\":\"open\",\"challenger\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1463,\"provisional\":true},\"opponent\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1537,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:29.424000Z\"}}"]]');
INSERT INTO public.letters VALUES ('4Oo49EcUiLlN', 1798518569503, '["4Oo49EcUiLlN",1798518569503,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"DIn8PfJb5qI8\",\"status\":\"accepted\",\"challenger\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1464,\"provisional\":true},\"opponent\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1536,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"jfMm7TwqE8JA\",\"created_at\":\"2026-12-29T04:29:29.490000Z\"}}","{\"type\":\"paired\",\"game\":\"jfMm7TwqE8JA\"}"]]');
INSERT INTO public.letters VALUES ('ZIf2IRDFnrFV', 1798518569551, '["ZIf2IRDFnrFV",1798518569551,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"dlLywVA14wnQ\",\"status\":\"open\",\"challenger\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1471,\"provisional\":true},\"opponent\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1529,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:29.551000Z\"}}"]]');
INSERT INTO public.letters VALUES ('zJREuRndUD7G', 1798518569642, '["zJREuRndUD7G",1798518569642,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"NeBkQykDJgDK\",\"status\":\"accepted\",\"challenger\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1473,\"provisional\":true},\"opponent\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1527,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"Om2sYOfgpZ9y\",\"created_at\":\"2026-12-29T04:29:29.612000Z\"}}","{\"type\":\"paired\",\"game\":\"Om2sYOfgpZ9y\"}"]]');
INSERT INTO public.letters VALUES ('vXddkgLq444E', 1798518569716, '["vXddkgLq444E",1798518569716,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"FzWQ3eLfO7kD\",\"status\":\"open\",\"challenger\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1477,\"provisional\":true},\"opponent\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1523,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:29.716000Z\"}}"]]');
INSERT INTO public.letters VALUES ('R5l3rNCxkEzx', 1798518569840, '["R5l3rNCxkEzx",1798518569840,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"a49Jzno2UyD5\",\"status\":\"accepted\",\"challenger\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1478,\"provisional\":true},\"opponent\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1522,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"783pOErQlI2G\",\"created_at\":\"2026-12-29T04:29:29.806000Z\"}}","{\"type\":\"paired\",\"game\":\"783pOErQlI2G\"}"]]');
INSERT INTO public.letters VALUES ('DxXtWT79QmJT', 1798518569928, '["DxXtWT79QmJT",1798518569928,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"8X8DofO2WH5S\",\"status\":\"open\",\"challenger\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1481,\"provisional\":true},\"opponent\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1519,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:29.928000Z\"}}"]]');
INSERT INTO public.letters VALUES ('yfhgJqzeMmcp', 1798518569966, '["yfhgJqzeMmcp",1798518569966,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"8X8DofO2WH5S\",\"status\":\"accepted\",\"challenger\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1481,\"provisional\":true},\"opponent\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1519,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"At49dyCGvmSO\",\"created_at\":\"2026-12-29T04:29:29.928000Z\"}}","{\"type\":\"paired\",\"game\":\"At49dyCGvmSO\"}"]]');
INSERT INTO public.letters VALUES ('1iaXxnUr9UcY', 1798518570039, '["1iaXxnUr9UcY",1798518570039,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"N6NyWCwAwdFB\",\"status\":\"open\",\"challenger\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1482,\"provisional\":true},\"opponent\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1518,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:30.039000Z\"}}"]]');
INSERT INTO public.letters VALUES ('OVdvTzGt6M1z', 1798518574470, '["OVdvTzGt6M1z",1798518574470,["HbLf26dngnKG","b7OasXozwkkT"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"X4wwGgrZtE3U\",\"status\":\"open\",\"challenger\":{\"id\":\"HbLf26dngnKG\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1423,\"provisional\":true},\"opponent\":{\"id\":\"b7OasXozwkkT\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1577,\"provisional\":true},\"variant\":\"shax\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:34.470000Z\"}}"]]');
INSERT INTO public.letters VALUES ('JYAnGSgqsViV', 1798518575207, '["JYAnGSgqsViV",1798518575207,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"D3qI6wOaH4Vq\",\"status\":\"open\",\"challenger\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"variant\":\"morris6\",\"time_control\":null,\"rated\":false,\"side\":\"black\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:35.207000Z\"}}"]]');
INSERT INTO public.letters VALUES ('dvcOnPyeXp9V', 1798518570051, '["dvcOnPyeXp9V",1798518570051,["11JcDn7ZunMG","WIgjPBgAtbLv"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"N6NyWCwAwdFB\",\"status\":\"accepted\",\"challenger\":{\"id\":\"11JcDn7ZunMG\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1482,\"provisional\":true},\"opponent\":{\"id\":\"WIgjPBgAtbLv\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1518,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"AdiwrdSw6o7y\",\"created_at\":\"2026-12-29T04:29:30.039000Z\"}}","{\"type\":\"paired\",\"game\":\"AdiwrdSw6o7y\"}"]]');
INSERT INTO public.letters VALUES ('x6UMmReQHucs', 1798518574491, '["x6UMmReQHucs",1798518574491,["HbLf26dngnKG","b7OasXozwkkT"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"X4wwGgrZtE3U\",\"status\":\"accepted\",\"challenger\":{\"id\":\"HbLf26dngnKG\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1423,\"provisional\":true},\"opponent\":{\"id\":\"b7OasXozwkkT\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1577,\"provisional\":true},\"variant\":\"shax\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"vdgIwhQzNYB5\",\"created_at\":\"2026-12-29T04:29:34.470000Z\"}}","{\"type\":\"paired\",\"game\":\"vdgIwhQzNYB5\"}"]]');
INSERT INTO public.nodes VALUES ('q4WWP7kPHoDn', 1798518574320);
INSERT INTO public.nodes VALUES ('kO7iNSINOxZt', 1798518575373);
INSERT INTO public.outages VALUES (1798518558904, 1798518562125);
INSERT INTO public.players VALUES ('HbLf26dngnKG', 'account', 'Ayaan', 'ayaan', '$argon2id$v=19$m=19456,t=2,p=1$4mSVDSL2FgUrRsnGJd6gFA$jkZag4dD66WEDl3FfWU2YAbMkPk6JRW3f19akJ5e1BA', '217b5e38bc73c316847ab0b9139275cf400ef0fdac5d6d078ae30d10aab2cd0c', 1798518478940, NULL, NULL, 1798518479104, NULL);
INSERT INTO public.players VALUES ('b7OasXozwkkT', 'account', 'Bile', 'bile', '$argon2id$v=19$m=19456,t=2,p=1$+WGEhBaCaUJbgMJL8YvB9g$mj9p35pRQ+JZC8vvipGZ1PklQgm/HKjad5uVR4Ooitc', 'b68c6e1f97741689914b4714bbda2316b7b136bc450fe16052467b403cd1dc31', 1798518479286, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('11JcDn7ZunMG', 'account', 'Warsame', 'warsame', '$argon2id$v=19$m=19456,t=2,p=1$SiI+OUrQFiGDFujd46AGUA$kQt6jnrXgnQ/wpY7tR2XG5C7Dn38BFzx6MsMKW5CI0U', '00bb897ad1a97020ddd2d1269b24f4f8d503613769bc1effca3f4e620463c22e', 1798518479425, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('Tg8odYd6UsKg', 'bot', 'Pebble', 'pebble', '$argon2id$v=19$m=19456,t=2,p=1$fWZzsORV5X4wm1enLgphXg$Sm5RfQLrvpoOkiMZPWSQLZnlCb1x8BHuQnd4Iv+YJ9g', '1a04bde794ad31b746ffa0d7e0a20d89d513d92fc7c9155a6fd610b4c5855e07', 1798518479557, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('DTcSUc4T9vhx', 'guest', 'Happy Monsoon 53', NULL, NULL, NULL, 1798518479605, NULL, NULL, NULL, 1806294479605);
INSERT INTO public.players VALUES ('uFmRwjvjcg1G', 'guest', 'Lucky Bustard 46', NULL, NULL, NULL, 1798518479665, NULL, NULL, NULL, 1806294479665);
INSERT INTO public.players VALUES ('iYZYIE2hp9Sd', 'guest', 'Loyal Kudu 72', NULL, NULL, NULL, 1798518479891, NULL, NULL, NULL, 1806294479891);
INSERT INTO public.players VALUES ('V0ZwkMP92iVS', 'deleted', 'Deleted player', NULL, NULL, NULL, 1798518487736, NULL, NULL, 1798518489446, NULL);
INSERT INTO public.players VALUES ('TelkKaJKNiG2', 'account', 'Qaylo', 'qaylo', '$argon2id$v=19$m=19456,t=2,p=1$JUm4S1CK75kXcQTBHfZnJQ$EsWSgSUp+yXDIJGTJG7d4l3Obx1AlDr04uYb3xv+2Yg', 'dd04b676ca55434c9ffa3e65e153098579189fcaffefbe9d833fcf7adf6074f7', 1798518489730, NULL, 1801110492665, 1798518492665, NULL);
INSERT INTO public.players VALUES ('lIxgSCSepbj7', 'account', 'Khayaano', 'khayaano', '$argon2id$v=19$m=19456,t=2,p=1$pmdPlw4b19atY3nA6fpN5w$PALF7waxDTZBXNWMaD2GjII21HW6HE7/uAmjbBt/FI4', '4a8078f3f5b103a9b91141ff0178d346709233bbdd52a0742eea89c703105c63', 1798518489865, 1798518497072, NULL, 1798518497072, NULL);
INSERT INTO public.players VALUES ('WIgjPBgAtbLv', 'account', 'Ubax', 'ubax', '$argon2id$v=19$m=19456,t=2,p=1$Xuu0A1dsFAtnV3JQMCXPBQ$CQ2RD5msulC5ZC+jBx/DKOHRGhRCzyAEt9CS4UdR0es', 'b7a76c7abd96542f49ac4f0a41282f3a3a91d98acc7c488ab6a10ad9572f375f', 1798518568866, NULL, NULL, NULL, NULL);
INSERT INTO public.rating_changes VALUES ('a4UzQo9LGOvL', 'HbLf26dngnKG', 'morris3', 1, 1798518485815, true, 1500, 1662.310893906298);
INSERT INTO public.rating_changes VALUES ('a4UzQo9LGOvL', 'b7OasXozwkkT', 'morris3', 1, 1798518485815, true, 1500, 1337.689106093702);
INSERT INTO public.rating_changes VALUES ('uHGCVuREsP64', 'HbLf26dngnKG', 'shax', 1, 1798518486226, true, 1500, 1337.689106093702);
INSERT INTO public.rating_changes VALUES ('uHGCVuREsP64', 'b7OasXozwkkT', 'shax', 1, 1798518486226, true, 1500, 1662.310893906298);
INSERT INTO public.rating_changes VALUES ('l1HbnamsGkzF', 'b7OasXozwkkT', 'shax', 2, 1798518486443, true, 1662.310893906298, 1576.6886642647362);
INSERT INTO public.rating_changes VALUES ('l1HbnamsGkzF', 'HbLf26dngnKG', 'shax', 2, 1798518486443, true, 1337.689106093702, 1423.3113357352638);
INSERT INTO public.rating_changes VALUES ('fq9GoU0ZzXOH', 'WIgjPBgAtbLv', 'morris3', 1, 1798518568933, true, 1500, 1662.310893906298);
INSERT INTO public.rating_changes VALUES ('fq9GoU0ZzXOH', '11JcDn7ZunMG', 'morris3', 1, 1798518568933, true, 1500, 1337.689106093702);
INSERT INTO public.rating_changes VALUES ('okVH2o2DaG2c', '11JcDn7ZunMG', 'morris3', 2, 1798518569016, true, 1337.689106093702, 1566.9398907833377);
INSERT INTO public.rating_changes VALUES ('okVH2o2DaG2c', 'WIgjPBgAtbLv', 'morris3', 2, 1798518569016, true, 1662.310893906298, 1433.0601092166623);
INSERT INTO public.rating_changes VALUES ('TOX4e5JuRTop', 'WIgjPBgAtbLv', 'morris3', 3, 1798518569120, true, 1433.0601092166623, 1581.7422923092176);
INSERT INTO public.rating_changes VALUES ('TOX4e5JuRTop', '11JcDn7ZunMG', 'morris3', 3, 1798518569120, true, 1566.9398907833377, 1418.2577076907824);
INSERT INTO public.rating_changes VALUES ('4RfKJ0Lh8QJO', '11JcDn7ZunMG', 'morris3', 4, 1798518569211, true, 1418.2577076907824, 1551.2841312534026);
INSERT INTO public.rating_changes VALUES ('4RfKJ0Lh8QJO', 'WIgjPBgAtbLv', 'morris3', 4, 1798518569211, true, 1581.7422923092176, 1448.7158687465974);
INSERT INTO public.rating_changes VALUES ('9pNgWu5uDP2r', 'WIgjPBgAtbLv', 'morris3', 5, 1798518569295, true, 1448.7158687465974, 1551.0185269664853);
INSERT INTO public.rating_changes VALUES ('9pNgWu5uDP2r', '11JcDn7ZunMG', 'morris3', 5, 1798518569295, true, 1551.2841312534026, 1448.9814730335147);
INSERT INTO public.rating_changes VALUES ('iJB6bwhVN3fV', '11JcDn7ZunMG', 'morris3', 6, 1798518569393, true, 1448.9814730335147, 1537.4845917440068);
INSERT INTO public.rating_changes VALUES ('iJB6bwhVN3fV', 'WIgjPBgAtbLv', 'morris3', 6, 1798518569393, true, 1551.0185269664853, 1462.5154082559932);
INSERT INTO public.rating_changes VALUES ('NKz4AFQaX4qb', 'WIgjPBgAtbLv', 'morris3', 7, 1798518569465, true, 1462.5154082559932, 1535.8396807099787);
INSERT INTO public.rating_changes VALUES ('NKz4AFQaX4qb', '11JcDn7ZunMG', 'morris3', 7, 1798518569465, true, 1537.4845917440068, 1464.1603192900213);
INSERT INTO public.rating_changes VALUES ('jfMm7TwqE8JA', '11JcDn7ZunMG', 'morris3', 8, 1798518569524, true, 1464.1603192900213, 1528.6071484221352);
INSERT INTO public.rating_changes VALUES ('jfMm7TwqE8JA', 'WIgjPBgAtbLv', 'morris3', 8, 1798518569524, true, 1535.8396807099787, 1471.3928515778648);
INSERT INTO public.rating_changes VALUES ('jBvg1JIYqE0U', 'WIgjPBgAtbLv', 'morris3', 9, 1798518569589, true, 1471.3928515778648, 1527.205269665083);
INSERT INTO public.rating_changes VALUES ('jBvg1JIYqE0U', '11JcDn7ZunMG', 'morris3', 9, 1798518569589, true, 1528.6071484221352, 1472.794730334917);
INSERT INTO public.rating_changes VALUES ('Om2sYOfgpZ9y', '11JcDn7ZunMG', 'morris3', 10, 1798518569682, true, 1472.794730334917, 1522.8519032080173);
INSERT INTO public.rating_changes VALUES ('Om2sYOfgpZ9y', 'WIgjPBgAtbLv', 'morris3', 10, 1798518569682, true, 1527.205269665083, 1477.1480967919827);
INSERT INTO public.rating_changes VALUES ('C4cYOLpRc9BN', 'WIgjPBgAtbLv', 'morris3', 11, 1798518569756, true, 1477.1480967919827, 1521.7967059715133);
INSERT INTO public.rating_changes VALUES ('C4cYOLpRc9BN', '11JcDn7ZunMG', 'morris3', 11, 1798518569756, true, 1522.8519032080173, 1478.2032940284867);
INSERT INTO public.rating_changes VALUES ('783pOErQlI2G', '11JcDn7ZunMG', 'morris3', 12, 1798518569884, true, 1478.2032940284867, 1518.9494293469816);
INSERT INTO public.rating_changes VALUES ('783pOErQlI2G', 'WIgjPBgAtbLv', 'morris3', 12, 1798518569884, true, 1521.7967059715133, 1481.0505706530184);
INSERT INTO public.rating_changes VALUES ('At49dyCGvmSO', 'WIgjPBgAtbLv', 'morris3', 13, 1798518570002, true, 1481.0505706530184, 1518.1612459956439);
INSERT INTO public.rating_changes VALUES ('At49dyCGvmSO', '11JcDn7ZunMG', 'morris3', 13, 1798518570002, true, 1518.9494293469816, 1481.8387540043561);
INSERT INTO public.rating_changes VALUES ('AdiwrdSw6o7y', '11JcDn7ZunMG', 'morris3', 14, 1798518570076, true, 1481.8387540043561, 1516.1831055180578);
INSERT INTO public.rating_changes VALUES ('AdiwrdSw6o7y', 'WIgjPBgAtbLv', 'morris3', 14, 1798518570076, true, 1518.1612459956439, 1483.8168944819422);
INSERT INTO public.ratings VALUES ('HbLf26dngnKG', 'morris3', 1662.310893906298, 290.31896371798047, 0.05999967537233814, 1, 1798518485815, NULL);
INSERT INTO public.ratings VALUES ('b7OasXozwkkT', 'morris3', 1337.689106093702, 290.31896371798047, 0.05999967537233814, 1, 1798518485815, NULL);
INSERT INTO public.ratings VALUES ('HbLf26dngnKG', 'shax', 1423.3113357352638, 260.4887636843454, 0.0599991486756218, 2, 1798518486443, NULL);
INSERT INTO public.ratings VALUES ('b7OasXozwkkT', 'shax', 1576.6886642647362, 260.4887636843454, 0.0599991486756218, 2, 1798518486443, NULL);
INSERT INTO public.ratings VALUES ('11JcDn7ZunMG', 'morris3', 1516.1831055180578, 107.36755028821396, 0.06000808405866776, 14, 1798518570076, 1799883409719);
INSERT INTO public.ratings VALUES ('WIgjPBgAtbLv', 'morris3', 1483.8168944819422, 107.36755028821396, 0.06000808405866776, 14, 1798518570076, 1799883409719);
INSERT INTO public.reports VALUES ('EvYWec0KKFYP', 'HbLf26dngnKG', 'TelkKaJKNiG2', 'abuse', 'WOTUTAlc7yml', 'Rude from the start', 1798518490066, NULL);
INSERT INTO public.reports VALUES ('ZcMSfkGcBRKB', 'b7OasXozwkkT', 'lIxgSCSepbj7', 'cheating', NULL, '', 1798518490094, NULL);
INSERT INTO public.reports VALUES ('rslN7RXABR1v', 'DTcSUc4T9vhx', 'Tg8odYd6UsKg', 'stalling', NULL, 'It thinks for ever', 1798518565599, 1798518568173);
INSERT INTO public.reviews VALUES ('a4UzQo9LGOvL', 5, 5, NULL, NULL, NULL, '{"start":{"score":0,"chance":0.5,"win_in":null},"moves":[{"move":"a1","side":"white","evaluation":{"score":0,"chance":0.5,"win_in":null},"judgement":null,"better":null},{"move":"a2","side":"black","evaluation":{"score":0,"chance":0.5,"win_in":null},"judgement":null,"better":null},{"move":"b1","side":"white","evaluation":{"score":-29994,"chance":0.0,"win_in":-5},"judgement":"blunder","better":"b2"},{"move":"b2","side":"black","evaluation":{"score":29998,"chance":1.0,"win_in":1},"judgement":"blunder","better":"c1"},{"move":"c1","side":"white","evaluation":{"score":29999,"chance":1.0,"win_in":0},"judgement":null,"better":null}],"white_accuracy":53.9,"black_accuracy":50.0,"turning_point":{"move":4,"cause":"allows_mill","point":"c1","text":"Black''s b2 allows a mill at c1."}}');
INSERT INTO public.reviews VALUES ('nNsfc4gmBhPb', 5, 1, 1798518579667, '0nLTIia5igpg', '[[[["d2","d6","b4","f4","e3","d3","b2","f2","b6xf2"],-4,null],[["d6","d2","f4","b4","b2","f6","d3","e4","a4"],-8,null]]]', NULL);
INSERT INTO public.seeks VALUES ('XldLZKb0aO8b', 'TelkKaJKNiG2', 'kO7iNSINOxZt', 'untimed casual', 1798518575229, '{"id":"XldLZKb0aO8b","player":"TelkKaJKNiG2","since":1798518575229,"strengths":{"morris12":[1500,true]},"time_control":null,"rated":false,"side":"random","rating_range":null,"avoids":[]}', NULL);
INSERT INTO public.sign_in_marks VALUES ('459770d78cca52869f28ad72f73477e903a4dbcb8710782aad4e330f49961a19', 1806294489407);
INSERT INTO public.tallies VALUES ('11JcDn7ZunMG', 1798518514433, 0, 1, 0);
INSERT INTO public.tokens VALUES ('UIVjnTTYASqV', 'c74098b4b4318684a382d9aaede8826c13fadb8471c698501607b148a6b83665', 'HbLf26dngnKG', 'session', '', 1798518478940, 1833078478940);
INSERT INTO public.tokens VALUES ('3Cuy29yl9Ttb', '0ae08f664a971a74fafbafe72c7935767ddc2f4750cfa9b6ef3eb3f07fc359e4', 'b7OasXozwkkT', 'session', '', 1798518479286, 1833078479286);
INSERT INTO public.tokens VALUES ('AGbZeR6JuR4J', '3af547d55803f65b2b9962434f929908d6c4a48f71ea7efe3c56e695f031e6e1', '11JcDn7ZunMG', 'session', '', 1798518479425, 1833078479425);
INSERT INTO public.tokens VALUES ('OFZOejANqRDw', '8ad5c6fd3e57af9495728491233ecdb5f267cf2f059351b0658b946545c727d2', 'Tg8odYd6UsKg', 'session', '', 1798518479557, 1833078479557);
INSERT INTO public.tokens VALUES ('9qSNlhpQNeK2', '36a69f567fc96458fc6e192ead1e9e8735b7ba6a753f27e8216ae8654e8c6181', 'DTcSUc4T9vhx', 'session', '', 1798518479605, 1833078479605);
INSERT INTO public.tokens VALUES ('tO5ihkv7OhXa', '196b1a7aafaffaaf679caf8ecfb88799d0daaede766c10928f7b76538445f061', 'uFmRwjvjcg1G', 'session', '', 1798518479665, 1833078479665);
INSERT INTO public.tokens VALUES ('sG1b2iXPAbWq', '1358928de55bcc627c1934c4d9d3d0f1f13a9fcd737fba595e01b048ed7a3112', 'iYZYIE2hp9Sd', 'session', '', 1798518479891, 1833078479891);
INSERT INTO public.tokens VALUES ('3618tj2NtVbr', '43aad4ac602d86ad314e9828f7ed2a7d973c90e230732668fdd2181ec19de78b', 'TelkKaJKNiG2', 'session', '', 1798518489730, 1833078489730);
INSERT INTO public.tokens VALUES ('Z4n4n7j2t6tN', '203bb420de40efe94a6d258f216e424fec7f1e7d7c55c82e4a6bf9e74855c4a2', 'lIxgSCSepbj7', 'session', '', 1798518489865, 1833078489865);
INSERT INTO public.tokens VALUES ('FeLmL2m3kJGO', '42e8c95304ba44b0e4dd0f8e2ff421c4e569ab0b72a8f9806a9e71a8f18dd274', 'WIgjPBgAtbLv', 'session', '', 1798518568866, 1833078568866);
INSERT INTO public.tokens VALUES ('lmRVqvzN8wXp', '35056ccd5803ddf709c2a5f87116092c5d46f85e10add1cde423d2080118e1d4', 'Tg8odYd6UsKg', 'api', 'The club''s laptop', 1798518574454, 1830054574454);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT pk_blocks PRIMARY KEY (player_id, blocked_id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT pk_challenges PRIMARY KEY (id);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT pk_chat_lines PRIMARY KEY (id);
ALTER TABLE ONLY public.crowds
    ADD CONSTRAINT pk_crowds PRIMARY KEY (node_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT pk_games PRIMARY KEY (id);
ALTER TABLE ONLY public.letters
    ADD CONSTRAINT pk_letters PRIMARY KEY (id);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT pk_nodes PRIMARY KEY (id);
ALTER TABLE ONLY public.outages
    ADD CONSTRAINT pk_outages PRIMARY KEY (started_at);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT pk_rating_changes PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT pk_ratings PRIMARY KEY (player_id, variant);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT pk_reports PRIMARY KEY (id);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT pk_reviews PRIMARY KEY (game_id);
ALTER TABLE ONLY public.seeks
    ADD CONSTRAINT pk_seeks PRIMARY KEY (id);
ALTER TABLE ONLY public.sign_in_marks
    ADD CONSTRAINT pk_sign_in_marks PRIMARY KEY (key);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT pk_tallies PRIMARY KEY (player_id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT uq_players_name_key UNIQUE (name_key);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_digest UNIQUE (digest);
CREATE INDEX ix_blocks_blocked_id ON public.blocks USING btree (blocked_id);
CREATE INDEX ix_challenges_challenger_id ON public.challenges USING btree (challenger_id);
CREATE INDEX ix_challenges_opponent_id ON public.challenges USING btree (opponent_id);
CREATE INDEX ix_challenges_rematch_of ON public.challenges USING btree (rematch_of);
CREATE INDEX ix_challenges_status_created_at ON public.challenges USING btree (status, created_at);
CREATE INDEX ix_chat_lines_game_id_sent_at ON public.chat_lines USING btree (game_id, sent_at);
CREATE INDEX ix_chat_lines_player_id ON public.chat_lines USING btree (player_id);
CREATE INDEX ix_games_black_id ON public.games USING btree (black_id) WHERE (check_at IS NOT NULL);
CREATE INDEX ix_games_black_id_created_at_id ON public.games USING btree (black_id, created_at, id);
CREATE INDEX ix_games_black_id_variant_rated_winner_created_at_id ON public.games USING btree (black_id, variant, rated, winner, created_at, id) WHERE ((reason <> 'aborted'::text) AND (source <> 'import'::text));
CREATE INDEX ix_games_check_at ON public.games USING btree (check_at) WHERE (check_at IS NOT NULL);
CREATE INDEX ix_games_ended_at ON public.games USING btree (ended_at) WHERE (reason = 'aborted'::text);
CREATE INDEX ix_games_importer_id_created_at_id ON public.games USING btree (importer_id, created_at, id) WHERE (importer_id IS NOT NULL);
CREATE INDEX ix_games_quitter_id_ended_at ON public.games USING btree (quitter_id, ended_at) WHERE (quitter_id IS NOT NULL);
CREATE UNIQUE INDEX ix_games_rematch_of ON public.games USING btree (rematch_of) WHERE (rematch_of IS NOT NULL);
CREATE INDEX ix_games_variant_rated_winner_created_at_id ON public.games USING btree (variant, rated, winner, created_at, id) WHERE ((reason <> 'aborted'::text) AND (source <> 'import'::text));
CREATE INDEX ix_games_white_id ON public.games USING btree (white_id) WHERE (check_at IS NOT NULL);
CREATE INDEX ix_games_white_id_black_id_created_at_id ON public.games USING btree (white_id, black_id, created_at, id) WHERE ((reason <> 'aborted'::text) AND (source <> 'import'::text));
CREATE INDEX ix_games_white_id_created_at_id ON public.games USING btree (white_id, created_at, id);
CREATE INDEX ix_games_white_id_variant_rated_winner_created_at_id ON public.games USING btree (white_id, variant, rated, winner, created_at, id) WHERE ((reason <> 'aborted'::text) AND (source <> 'import'::text));
CREATE INDEX ix_letters_sent_at ON public.letters USING btree (sent_at);
CREATE INDEX ix_players_changed_at ON public.players USING btree (changed_at) WHERE (changed_at IS NOT NULL);
CREATE INDEX ix_players_clear_at ON public.players USING btree (clear_at) WHERE (clear_at IS NOT NULL);
CREATE INDEX ix_players_name_key ON public.players USING btree (name_key) WHERE (kind = 'bot'::text);
CREATE UNIQUE INDEX ix_rating_changes_player_id_variant_number ON public.rating_changes USING btree (player_id, variant, number);
CREATE INDEX ix_ratings_established_until ON public.ratings USING btree (established_until) WHERE (established_until IS NOT NULL);
CREATE INDEX ix_ratings_variant_rating_player_id ON public.ratings USING btree (variant, rating, player_id) WHERE (established_until IS NOT NULL);
CREATE INDEX ix_reports_game_id ON public.reports USING btree (game_id) WHERE (game_id IS NOT NULL);
CREATE INDEX ix_reports_player_id ON public.reports USING btree (player_id);
CREATE INDEX ix_reports_reporter_id ON public.reports USING btree (reporter_id);
CREATE INDEX ix_reviews_due_at ON public.reviews USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_seeks_created_at ON public.seeks USING btree (created_at);
CREATE UNIQUE INDEX ix_seeks_player_id ON public.seeks USING btree (player_id) WHERE (game_id IS NULL);
CREATE INDEX ix_seeks_pool ON public.seeks USING btree (pool);
CREATE INDEX ix_sign_in_marks_until ON public.sign_in_marks USING btree (until);
CREATE INDEX ix_tokens_expires_at ON public.tokens USING btree (expires_at);
CREATE INDEX ix_tokens_player_id ON public.tokens USING btree (player_id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT fk_blocks_blocked_id FOREIGN KEY (blocked_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT fk_blocks_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT fk_chat_lines_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT fk_reports_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT fk_reports_reporter_id FOREIGN KEY (reporter_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT fk_reviews_game_id FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT fk_tallies_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
