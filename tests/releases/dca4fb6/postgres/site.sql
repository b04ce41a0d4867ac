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
INSERT INTO public.blocks VALUES ('9T5Zcrpa88Ec', 'm8WF0gFql6wX');
INSERT INTO public.challenges VALUES ('947G1svGUEwH', 'accepted', '9T5Zcrpa88Ec', '7LK9XLBvUK05', 'shax', 10800, 180, true, 'white', NULL, 'H0JWTuDxAb4i', 1798357340672);
INSERT INTO public.challenges VALUES ('ffA4c5w4iZBL', 'accepted', '9T5Zcrpa88Ec', '7LK9XLBvUK05', 'shax', 10800, 180, true, 'black', 'H0JWTuDxAb4i', 'ZxDxZYM0XQ4I', 1798357340812);
INSERT INTO public.challenges VALUES ('Yqr7HGjBxGkE', 'accepted', '7LK9XLBvUK05', 'EErfaDTd7Wwy', 'morris3', NULL, NULL, false, 'white', NULL, 'c2YI8ExfBTRC', 1798357340975);
INSERT INTO public.challenges VALUES ('wNAbjjKVnNFR', 'withdrawn', '9T5Zcrpa88Ec', 'EErfaDTd7Wwy', 'shax', NULL, NULL, false, 'random', NULL, NULL, 1798357341039);
INSERT INTO public.challenges VALUES ('fvGROrRk16Yq', 'declined', '2IKnePxNqEvz', 'EErfaDTd7Wwy', 'shax', NULL, NULL, false, 'random', NULL, NULL, 1798357341124);
INSERT INTO public.challenges VALUES ('a8j44u07fCso', 'accepted', 'mEzYHXlB7NRs', '2IKnePxNqEvz', 'morris3', 10800, 180, true, 'white', NULL, 'nTcOYOlnpMsC', 1798357361107);
INSERT INTO public.challenges VALUES ('JChAGOGHyaSu', 'accepted', '2IKnePxNqEvz', 'mEzYHXlB7NRs', 'morris3', 10800, 180, true, 'white', NULL, 'BAKQTNxDF0lr', 1798357361238);
INSERT INTO public.challenges VALUES ('pkCVl7D4cFNq', 'accepted', 'mEzYHXlB7NRs', '2IKnePxNqEvz', 'morris3', 10800, 180, true, 'white', NULL, 'cwhK2dK6Rnhl', 1798357361346);
INSERT INTO public.challenges VALUES ('rBRYrtjDmjan', 'accepted', '2IKnePxNqEvz', 'mEzYHXlB7NRs', 'morris3', 10800, 180, true, 'white', NULL, 'mYbCy5wLs6Uc', 1798357361472);
INSERT INTO public.challenges VALUES ('2kyZ4oFDbgbF', 'accepted', 'mEzYHXlB7NRs', '2IKnePxNqEvz', 'morris3', 10800, 180, true, 'white', NULL, 'bUKf2cCd7Gv9', 1798357361598);
INSERT INTO public.challenges VALUES ('al7sb2BPRewz', 'accepted', '2IKnePxNqEvz', 'mEzYHXlB7NRs', 'morris3', 10800, 180, true, 'white', NULL, 'IKguCY8Byo10', 1798357361731);
INSERT INTO public.challenges VALUES ('KFfuB7U2OzSP', 'accepted', 'mEzYHXlB7NRs', '2IKnePxNqEvz', 'morris3', 10800, 180, true, 'white', NULL, 'XtLHoBb2qN37', 1798357361840);
INSERT INTO public.challenges VALUES ('d5WCVde30tgs', 'accepted', '2IKnePxNqEvz', 'mEzYHXlB7NRs', 'morris3', 10800, 180, true, 'white', NULL, '5EClhvxsK8pD', 1798357361941);
INSERT INTO public.challenges VALUES ('pR7RLTKVLQEJ', 'accepted', 'mEzYHXlB7NRs', '2IKnePxNqEvz', 'morris3', 10800, 180, true, 'white', NULL, 'qbLCNAxV5YXp', 1798357362028);
INSERT INTO public.challenges VALUES ('batKuryMUV9w', 'accepted', '2IKnePxNqEvz', 'mEzYHXlB7NRs', 'morris3', 10800, 180, true, 'white', NULL, 'GctmRFMLwzGm', 1798357362136);
INSERT INTO public.challenges VALUES ('fdpAiZ3UdUlj', 'accepted', 'mEzYHXlB7NRs', '2IKnePxNqEvz', 'morris3', 10800, 180, true, 'white', NULL, 'mIBN7wIMNpww', 1798357362209);
INSERT INTO public.challenges VALUES ('98xsKwdtVaJf', 'accepted', '2IKnePxNqEvz', 'mEzYHXlB7NRs', 'morris3', 10800, 180, true, 'white', NULL, 'THk5nDiH6E5M', 1798357362276);
INSERT INTO public.challenges VALUES ('RtKqNB9zGZIN', 'accepted', 'mEzYHXlB7NRs', '2IKnePxNqEvz', 'morris3', 10800, 180, true, 'white', NULL, '9xXNKjbpEhJA', 1798357362349);
INSERT INTO public.challenges VALUES ('1sLklK35TcNJ', 'accepted', '2IKnePxNqEvz', 'mEzYHXlB7NRs', 'morris3', 10800, 180, true, 'white', NULL, 'izGYmezLp2W4', 1798357362441);
INSERT INTO public.challenges VALUES ('mTIdR42HCNMF', 'accepted', '9T5Zcrpa88Ec', '7LK9XLBvUK05', 'shax', 10800, 180, true, 'white', NULL, '2fgfksTl5NWs', 1798357401675);
INSERT INTO public.challenges VALUES ('AoaKErMEV4wk', 'open', '2IKnePxNqEvz', 'mEzYHXlB7NRs', 'morris6', NULL, NULL, false, 'black', NULL, NULL, 1798357402328);
INSERT INTO public.chat_lines VALUES ('8sBnYEwdCOD6', 'k9FzEpNqu8Jq', '2IKnePxNqEvz', 'Ciyaar wanaagsan, saaxiib! ''é'' <b> 🙂', NULL, 1798357338857);
INSERT INTO public.chat_lines VALUES ('xN3QXIMmM7mL', 'k9FzEpNqu8Jq', 'lumccAKBBgNQ', 'Good game', 'good_game', 1798357338880);
INSERT INTO public.chat_lines VALUES ('lx3i6K21HGsG', 'QWJo90cLpfk4', 'm8WF0gFql6wX', 'You''re too slow', NULL, 1798357342752);
INSERT INTO public.events VALUES ('itHyrcGvYyei', 0, '{"type":"created","at":1798357335347,"variant":"shax","source":"friend","white":"ow4O8LOssUqW","time_control":{"initial":150,"increment":0}}');
INSERT INTO public.events VALUES ('itHyrcGvYyei', 1, '{"type":"joined","at":1798357335375,"side":"black","player":"iHbLH9rHdc4O"}');
INSERT INTO public.events VALUES ('itHyrcGvYyei', 2, '{"type":"moved","at":1798357335415,"move":"d6","clock":[150000,150000,null,1000,1000]}');
INSERT INTO public.events VALUES ('itHyrcGvYyei', 3, '{"type":"moved","at":1798357335443,"move":"f4","clock":[150000,150000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('k9FzEpNqu8Jq', 0, '{"type":"created","at":1798357338640,"variant":"morris9","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('k9FzEpNqu8Jq', 1, '{"type":"joined","at":1798357338680,"side":"black","player":"lumccAKBBgNQ"}');
INSERT INTO public.events VALUES ('k9FzEpNqu8Jq', 2, '{"type":"moved","at":1798357338756,"move":"d6"}');
INSERT INTO public.events VALUES ('k9FzEpNqu8Jq', 3, '{"type":"moved","at":1798357338758,"move":"a1"}');
INSERT INTO public.events VALUES ('k9FzEpNqu8Jq', 4, '{"type":"moved","at":1798357338764,"move":"b6"}');
INSERT INTO public.events VALUES ('k9FzEpNqu8Jq', 5, '{"type":"moved","at":1798357338772,"move":"a4"}');
INSERT INTO public.events VALUES ('k9FzEpNqu8Jq', 6, '{"type":"moved","at":1798357338832,"move":"f6xa4"}');
INSERT INTO public.events VALUES ('k9FzEpNqu8Jq', 7, '{"type":"offered","at":1798357338839,"kind":"takeback","side":"white"}');
INSERT INTO public.events VALUES ('k9FzEpNqu8Jq', 8, '{"type":"took_back","at":1798357338844,"count":1,"position":".../WW./.../B...../.../.../B.. w 7 7 - - 0"}');
INSERT INTO public.events VALUES ('k9FzEpNqu8Jq', 9, '{"type":"offered","at":1798357338845,"kind":"draw","side":"black"}');
INSERT INTO public.events VALUES ('k9FzEpNqu8Jq', 10, '{"type":"declined","at":1798357338847,"kind":"draw","side":"white"}');
INSERT INTO public.events VALUES ('k9FzEpNqu8Jq', 11, '{"type":"moved","at":1798357338931,"move":"f6xa1"}');
INSERT INTO public.events VALUES ('k9FzEpNqu8Jq', 12, '{"type":"offered","at":1798357338934,"kind":"draw","side":"white"}');
INSERT INTO public.events VALUES ('k9FzEpNqu8Jq', 13, '{"type":"ended","at":1798357338936,"winner":null,"reason":"agreement"}');
INSERT INTO public.events VALUES ('8a4g3bJDn172', 0, '{"type":"created","at":1798357339151,"variant":"morris3","source":"self","white":"lumccAKBBgNQ","black":"lumccAKBBgNQ","position":".BB/.W./W.W b 0 1 - - 0"}');
INSERT INTO public.events VALUES ('8a4g3bJDn172', 1, '{"type":"moved","at":1798357339169,"move":"a3"}');
INSERT INTO public.events VALUES ('8a4g3bJDn172', 2, '{"type":"ended","at":1798357339169,"winner":"black","reason":"mill"}');
INSERT INTO public.events VALUES ('IE49SyOc40La', 0, '{"type":"created","at":1798357339197,"variant":"shax","source":"self","white":"lumccAKBBgNQ","black":"lumccAKBBgNQ","position":"..W/W.W/..B/.....W/WWW/B.W/BW. w 0 0 - - 3"}');
INSERT INTO public.events VALUES ('IE49SyOc40La', 1, '{"type":"moved","at":1798357339226,"move":"f2-d2xb2"}');
INSERT INTO public.events VALUES ('IE49SyOc40La', 2, '{"type":"ended","at":1798357339226,"winner":"white","reason":"two_pieces"}');
INSERT INTO public.events VALUES ('cHyBW802abFs', 0, '{"type":"created","at":1798357339245,"variant":"morris6","source":"self","white":"lumccAKBBgNQ","black":"lumccAKBBgNQ","position":"BW./..W/WWBW/BWB/B.B b 0 0 - - 49"}');
INSERT INTO public.events VALUES ('cHyBW802abFs', 1, '{"type":"moved","at":1798357339263,"move":"a1-c1"}');
INSERT INTO public.events VALUES ('cHyBW802abFs', 2, '{"type":"ended","at":1798357339263,"winner":null,"reason":"move_limit"}');
INSERT INTO public.events VALUES ('HWMJm73eCfKP', 0, '{"type":"created","at":1798357339275,"variant":"morris12","source":"self","white":"lumccAKBBgNQ","black":"lumccAKBBgNQ","position":"WWB/WBB/BBW/WWBBWB/WWB/BWW/B.W b 0 1 - - 0"}');
INSERT INTO public.events VALUES ('HWMJm73eCfKP', 1, '{"type":"moved","at":1798357339293,"move":"d1"}');
INSERT INTO public.events VALUES ('HWMJm73eCfKP', 2, '{"type":"ended","at":1798357339293,"winner":null,"reason":"full_board"}');
INSERT INTO public.events VALUES ('4UjT6fGIRHdB', 0, '{"type":"created","at":1798357339306,"variant":"morris12","source":"self","white":"lumccAKBBgNQ","black":"lumccAKBBgNQ","position":"WBW/BWB/WBB/WBBBWW/WBW/WBB/BW. w 0 0 - - 10"}');
INSERT INTO public.events VALUES ('4UjT6fGIRHdB', 1, '{"type":"moved","at":1798357339323,"move":"g4-g1"}');
INSERT INTO public.events VALUES ('4UjT6fGIRHdB', 2, '{"type":"ended","at":1798357339323,"winner":"white","reason":"blocked"}');
INSERT INTO public.events VALUES ('qETExd31FDvP', 0, '{"type":"created","at":1798357339344,"variant":"shax","source":"self","white":"lumccAKBBgNQ","black":"lumccAKBBgNQ","position":"WBW/.BW/BWB/WBWWWB/BWB/WBB/BWW b 0 1 - - 0"}');
INSERT INTO public.events VALUES ('qETExd31FDvP', 1, '{"type":"moved","at":1798357339361,"move":"b6"}');
INSERT INTO public.events VALUES ('qETExd31FDvP', 2, '{"type":"ended","at":1798357339361,"winner":null,"reason":"no_jare"}');
INSERT INTO public.events VALUES ('X0GvIQodgmYH', 0, '{"type":"created","at":1798357339380,"variant":"morris12","source":"self","white":"lumccAKBBgNQ","black":"lumccAKBBgNQ","position":".../.../.BW/...WW./BB./.../... w 0 0 - - 9"}');
INSERT INTO public.events VALUES ('X0GvIQodgmYH', 1, '{"type":"moved","at":1798357339400,"move":"e4-a4"}');
INSERT INTO public.events VALUES ('X0GvIQodgmYH', 2, '{"type":"ended","at":1798357339400,"winner":null,"reason":"three_piece_limit"}');
INSERT INTO public.events VALUES ('WQBTEnQkU1SJ', 0, '{"type":"created","at":1798357339423,"variant":"shax-traditional","source":"friend","white":"lumccAKBBgNQ"}');
INSERT INTO public.events VALUES ('WQBTEnQkU1SJ', 1, '{"type":"joined","at":1798357339440,"side":"black","player":"7LK9XLBvUK05"}');
INSERT INTO public.events VALUES ('WQBTEnQkU1SJ', 2, '{"type":"ended","at":1798357339453,"winner":null,"reason":"aborted","quitter":"white"}');
INSERT INTO public.events VALUES ('vNCrDnOkLMnm', 0, '{"type":"created","at":1798357339553,"variant":"morris3","source":"seek","white":"9T5Zcrpa88Ec","black":"7LK9XLBvUK05","time_control":{"initial":600,"increment":5},"rated":true}');
INSERT INTO public.events VALUES ('vNCrDnOkLMnm', 1, '{"type":"moved","at":1798357340560,"move":"a1","clock":[600000,600000,null,1000,1000]}');
INSERT INTO public.events VALUES ('vNCrDnOkLMnm', 2, '{"type":"moved","at":1798357340567,"move":"a2","clock":[600000,600000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('vNCrDnOkLMnm', 3, '{"type":"moved","at":1798357340570,"move":"b1","clock":[605000,600000,"black",1000,1000]}');
INSERT INTO public.events VALUES ('vNCrDnOkLMnm', 4, '{"type":"moved","at":1798357340571,"move":"b2","clock":[605000,605000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('vNCrDnOkLMnm', 5, '{"type":"moved","at":1798357340573,"move":"c1","clock":[610000,605000,null,1000,1000]}');
INSERT INTO public.events VALUES ('vNCrDnOkLMnm', 6, '{"type":"ended","at":1798357340573,"winner":"white","reason":"mill","clock":[610000,605000,null,1000,1000]}');
INSERT INTO public.events VALUES ('IbxXw5RndwdB', 0, '{"type":"created","at":1798357340627,"variant":"morris6","source":"seek","white":"7LK9XLBvUK05","black":"lumccAKBBgNQ"}');
INSERT INTO public.events VALUES ('IbxXw5RndwdB', 1, '{"type":"moved","at":1798357340646,"move":"a1"}');
INSERT INTO public.events VALUES ('IbxXw5RndwdB', 2, '{"type":"moved","at":1798357340651,"move":"a3"}');
INSERT INTO public.events VALUES ('IbxXw5RndwdB', 3, '{"type":"ended","at":1798357340659,"winner":"white","reason":"resignation"}');
INSERT INTO public.events VALUES ('H0JWTuDxAb4i', 0, '{"type":"created","at":1798357340722,"variant":"shax","source":"challenge","white":"9T5Zcrpa88Ec","black":"7LK9XLBvUK05","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('H0JWTuDxAb4i', 1, '{"type":"moved","at":1798357340763,"move":"d6","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('H0JWTuDxAb4i', 2, '{"type":"moved","at":1798357340766,"move":"f4","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('H0JWTuDxAb4i', 3, '{"type":"moved","at":1798357340776,"move":"b4","clock":[10979995,10800000,"black",1000,1000]}');
INSERT INTO public.events VALUES ('H0JWTuDxAb4i', 4, '{"type":"ended","at":1798357340784,"winner":"black","reason":"resignation","clock":[10979995,10799992,null,1000,1000]}');
INSERT INTO public.events VALUES ('ZxDxZYM0XQ4I', 1, '{"type":"moved","at":1798357340870,"move":"d6","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('ZxDxZYM0XQ4I', 4, '{"type":"ended","at":1798357340886,"winner":null,"reason":"agreement","clock":[10799994,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('c2YI8ExfBTRC', 1, '{"type":"moved","at":1798357341020,"move":"a1"}');
INSERT INTO public.events VALUES ('c2YI8ExfBTRC', 4, '{"type":"moved","at":1798357341027,"move":"b2"}');
INSERT INTO public.events VALUES ('Jacpr9LsrT1o', 0, '{"type":"created","at":1798357342052,"variant":"morris6","source":"friend","white":"sdWGk7vBj8mv"}');
INSERT INTO public.events VALUES ('Jacpr9LsrT1o', 3, '{"type":"moved","at":1798357342100,"move":"a3"}');
INSERT INTO public.events VALUES ('QWJo90cLpfk4', 1, '{"type":"joined","at":1798357342681,"side":"black","player":"m8WF0gFql6wX"}');
INSERT INTO public.events VALUES ('eBlSVHNE7Pyo', 0, '{"type":"created","at":1798357347604,"variant":"morris9","source":"computer","white":"lumccAKBBgNQ","black":"computer","level":1}');
INSERT INTO public.events VALUES ('eBlSVHNE7Pyo', 4, '{"type":"moved","at":1798357348328,"move":"f4"}');
INSERT INTO public.events VALUES ('eBlSVHNE7Pyo', 6, '{"type":"ended","at":1798357348785,"winner":"black","reason":"resignation"}');
INSERT INTO public.events VALUES ('RzxUHMmIeUUm', 1, '{"type":"joined","at":1798357354561,"side":"black","player":"lumccAKBBgNQ"}');
INSERT INTO public.events VALUES ('nqp6an9XpBPT', 0, '{"type":"created","at":1798357357664,"variant":"morris9","source":"friend","white":"lumccAKBBgNQ","time_control":{"initial":2,"increment":0}}');
INSERT INTO public.events VALUES ('nqp6an9XpBPT', 3, '{"type":"moved","at":1798357357721,"move":"f4","clock":[2000,2000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('nTcOYOlnpMsC', 1, '{"type":"moved","at":1798357361200,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('BAKQTNxDF0lr', 2, '{"type":"moved","at":1798357361293,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('cwhK2dK6Rnhl', 0, '{"type":"created","at":1798357361375,"variant":"morris3","source":"challenge","white":"mEzYHXlB7NRs","black":"2IKnePxNqEvz","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('cwhK2dK6Rnhl', 3, '{"type":"ended","at":1798357361432,"winner":"white","reason":"resignation","clock":[10799997,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('mYbCy5wLs6Uc', 1, '{"type":"moved","at":1798357361539,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('bUKf2cCd7Gv9', 2, '{"type":"moved","at":1798357361672,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('IKguCY8Byo10', 0, '{"type":"created","at":1798357361763,"variant":"morris3","source":"challenge","white":"2IKnePxNqEvz","black":"mEzYHXlB7NRs","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('IKguCY8Byo10', 3, '{"type":"ended","at":1798357361804,"winner":"white","reason":"resignation","clock":[10799997,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('XtLHoBb2qN37', 1, '{"type":"moved","at":1798357361900,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('5EClhvxsK8pD', 2, '{"type":"moved","at":1798357361989,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('qbLCNAxV5YXp', 2, '{"type":"moved","at":1798357362088,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('GctmRFMLwzGm', 0, '{"type":"created","at":1798357362152,"variant":"morris3","source":"challenge","white":"2IKnePxNqEvz","black":"mEzYHXlB7NRs","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('GctmRFMLwzGm', 3, '{"type":"ended","at":1798357362180,"winner":"white","reason":"resignation","clock":[10799995,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('mIBN7wIMNpww', 1, '{"type":"moved","at":1798357362243,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('THk5nDiH6E5M', 2, '{"type":"moved","at":1798357362320,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('9xXNKjbpEhJA', 0, '{"type":"created","at":1798357362369,"variant":"morris3","source":"challenge","white":"mEzYHXlB7NRs","black":"2IKnePxNqEvz","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('9xXNKjbpEhJA', 3, '{"type":"ended","at":1798357362404,"winner":"white","reason":"resignation","clock":[10799997,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('izGYmezLp2W4', 0, '{"type":"created","at":1798357362458,"variant":"morris3","source":"challenge","white":"2IKnePxNqEvz","black":"mEzYHXlB7NRs","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('izGYmezLp2W4', 3, '{"type":"ended","at":1798357362486,"winner":"white","reason":"resignation","clock":[10799998,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('bjW1R8Ob7BDX', 0, '{"type":"created","at":1798357362527,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('BbwCJljBZ5rs', 1, '{"type":"ended","at":1798357362554,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('4VhuoUoCTOWr', 1, '{"type":"ended","at":1798357362572,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('Jk3cTCsyFqoq', 0, '{"type":"created","at":1798357362616,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('PejFIfO2DIHP', 1, '{"type":"ended","at":1798357362639,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('iZ1G5bXUMmE7', 0, '{"type":"created","at":1798357362675,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('k2Fny8fWzfSr', 1, '{"type":"ended","at":1798357362701,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('SIeLZMBOtUtv', 0, '{"type":"created","at":1798357362722,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('fFLYzsg06jm4', 1, '{"type":"ended","at":1798357362741,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('1qnng1xxli4j', 0, '{"type":"created","at":1798357362765,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('PikMk0G3mWm2', 1, '{"type":"ended","at":1798357362790,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('URWnTKOl7bNk', 1, '{"type":"ended","at":1798357362814,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('FmNDukoLgqAr', 1, '{"type":"ended","at":1798357362831,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('EzuNVSsJi3hx', 1, '{"type":"ended","at":1798357362855,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('87gak6VqTADH', 1, '{"type":"ended","at":1798357362881,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('5kXVWAN8OI3c', 0, '{"type":"created","at":1798357362897,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('Zy23pQwFKARa', 1, '{"type":"ended","at":1798357362921,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('S4mA9elcFWQx', 0, '{"type":"created","at":1798357362955,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('SynhoGBRjVtL', 1, '{"type":"ended","at":1798357363007,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('wcOc8bX5jMuD', 1, '{"type":"ended","at":1798357363027,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('Weqc6NZ14yMi', 1, '{"type":"ended","at":1798357363064,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('ZxDxZYM0XQ4I', 0, '{"type":"created","at":1798357340845,"variant":"shax","source":"challenge","white":"7LK9XLBvUK05","black":"9T5Zcrpa88Ec","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('ZxDxZYM0XQ4I', 3, '{"type":"offered","at":1798357340882,"kind":"draw","side":"white"}');
INSERT INTO public.events VALUES ('c2YI8ExfBTRC', 0, '{"type":"created","at":1798357340997,"variant":"morris3","source":"challenge","white":"7LK9XLBvUK05","black":"EErfaDTd7Wwy"}');
INSERT INTO public.events VALUES ('c2YI8ExfBTRC', 3, '{"type":"moved","at":1798357341026,"move":"b1"}');
INSERT INTO public.events VALUES ('Jacpr9LsrT1o', 2, '{"type":"moved","at":1798357342092,"move":"a1"}');
INSERT INTO public.events VALUES ('QWJo90cLpfk4', 0, '{"type":"created","at":1798357342649,"variant":"shax","source":"friend","white":"9T5Zcrpa88Ec"}');
INSERT INTO public.events VALUES ('QWJo90cLpfk4', 3, '{"type":"moved","at":1798357342720,"move":"f4"}');
INSERT INTO public.events VALUES ('eBlSVHNE7Pyo', 1, '{"type":"moved","at":1798357347870,"move":"d6"}');
INSERT INTO public.events VALUES ('eBlSVHNE7Pyo', 3, '{"type":"took_back","at":1798357348323,"count":2,"position":".../.../.../....../.../.../... w 9 9 - - 0"}');
INSERT INTO public.events VALUES ('eBlSVHNE7Pyo', 5, '{"type":"moved","at":1798357348779,"move":"e5"}');
INSERT INTO public.events VALUES ('RzxUHMmIeUUm', 0, '{"type":"created","at":1798357354548,"variant":"morris12","source":"friend","white":"9T5Zcrpa88Ec","time_control":{"initial":10800,"increment":180}}');
INSERT INTO public.events VALUES ('RzxUHMmIeUUm', 3, '{"type":"moved","at":1798357354578,"move":"f4","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('RzxUHMmIeUUm', 6, '{"type":"ended","at":1798357357558,"winner":"white","reason":"resignation","clock":[10989980,10799996,null,1000,1000]}');
INSERT INTO public.events VALUES ('nqp6an9XpBPT', 2, '{"type":"moved","at":1798357357715,"move":"d6","clock":[2000,2000,null,1000,1000]}');
INSERT INTO public.events VALUES ('nTcOYOlnpMsC', 3, '{"type":"ended","at":1798357361213,"winner":"white","reason":"resignation","clock":[10799992,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('BAKQTNxDF0lr', 1, '{"type":"moved","at":1798357361288,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('cwhK2dK6Rnhl', 2, '{"type":"moved","at":1798357361429,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('mYbCy5wLs6Uc', 0, '{"type":"created","at":1798357361510,"variant":"morris3","source":"challenge","white":"2IKnePxNqEvz","black":"mEzYHXlB7NRs","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('mYbCy5wLs6Uc', 3, '{"type":"ended","at":1798357361545,"winner":"white","reason":"resignation","clock":[10799998,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('bUKf2cCd7Gv9', 0, '{"type":"created","at":1798357361628,"variant":"morris3","source":"challenge","white":"mEzYHXlB7NRs","black":"2IKnePxNqEvz","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('bUKf2cCd7Gv9', 3, '{"type":"ended","at":1798357361675,"winner":"white","reason":"resignation","clock":[10799997,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('IKguCY8Byo10', 1, '{"type":"moved","at":1798357361798,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('XtLHoBb2qN37', 2, '{"type":"moved","at":1798357361903,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('5EClhvxsK8pD', 0, '{"type":"created","at":1798357361962,"variant":"morris3","source":"challenge","white":"2IKnePxNqEvz","black":"mEzYHXlB7NRs","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('5EClhvxsK8pD', 3, '{"type":"ended","at":1798357361991,"winner":"white","reason":"resignation","clock":[10799998,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('qbLCNAxV5YXp', 0, '{"type":"created","at":1798357362064,"variant":"morris3","source":"challenge","white":"mEzYHXlB7NRs","black":"2IKnePxNqEvz","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('qbLCNAxV5YXp', 3, '{"type":"ended","at":1798357362096,"winner":"white","reason":"resignation","clock":[10799992,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('GctmRFMLwzGm', 1, '{"type":"moved","at":1798357362174,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('mIBN7wIMNpww', 2, '{"type":"moved","at":1798357362248,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('THk5nDiH6E5M', 0, '{"type":"created","at":1798357362288,"variant":"morris3","source":"challenge","white":"2IKnePxNqEvz","black":"mEzYHXlB7NRs","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('THk5nDiH6E5M', 3, '{"type":"ended","at":1798357362321,"winner":"white","reason":"resignation","clock":[10799999,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('9xXNKjbpEhJA', 1, '{"type":"moved","at":1798357362395,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('izGYmezLp2W4', 1, '{"type":"moved","at":1798357362482,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('5N7AXFsSW4Ec', 0, '{"type":"created","at":1798357362512,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('bjW1R8Ob7BDX', 1, '{"type":"ended","at":1798357362537,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('4VhuoUoCTOWr', 0, '{"type":"created","at":1798357362558,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('NelOflq3Drnh', 1, '{"type":"ended","at":1798357362608,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('Jk3cTCsyFqoq', 1, '{"type":"ended","at":1798357362624,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('NY70e6yS78uo', 1, '{"type":"ended","at":1798357362662,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('k2Fny8fWzfSr', 0, '{"type":"created","at":1798357362693,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('q2tLaAqpCytA', 1, '{"type":"ended","at":1798357362714,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('fFLYzsg06jm4', 0, '{"type":"created","at":1798357362733,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('HCN90YfrRZZN', 1, '{"type":"ended","at":1798357362757,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('PikMk0G3mWm2', 0, '{"type":"created","at":1798357362781,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('URWnTKOl7bNk', 0, '{"type":"created","at":1798357362805,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('FmNDukoLgqAr', 0, '{"type":"created","at":1798357362823,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('tl8CzdD8Uraf', 0, '{"type":"created","at":1798357362858,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('87gak6VqTADH', 0, '{"type":"created","at":1798357362877,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('lC6TOxhIykMF', 1, '{"type":"ended","at":1798357362895,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('Zy23pQwFKARa', 0, '{"type":"created","at":1798357362917,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('6LcAwbTvb5H2', 1, '{"type":"ended","at":1798357362938,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('SynhoGBRjVtL', 0, '{"type":"created","at":1798357362978,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('wcOc8bX5jMuD', 0, '{"type":"created","at":1798357363018,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('ZxDxZYM0XQ4I', 2, '{"type":"moved","at":1798357340880,"move":"f4","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('c2YI8ExfBTRC', 2, '{"type":"moved","at":1798357341024,"move":"a2"}');
INSERT INTO public.events VALUES ('c2YI8ExfBTRC', 5, '{"type":"moved","at":1798357341032,"move":"c1"}');
INSERT INTO public.events VALUES ('c2YI8ExfBTRC', 6, '{"type":"ended","at":1798357341032,"winner":"white","reason":"mill"}');
INSERT INTO public.events VALUES ('Jacpr9LsrT1o', 1, '{"type":"joined","at":1798357342070,"side":"black","player":"7LK9XLBvUK05"}');
INSERT INTO public.events VALUES ('Jacpr9LsrT1o', 4, '{"type":"ended","at":1798357342486,"winner":"black","reason":"resignation"}');
INSERT INTO public.events VALUES ('QWJo90cLpfk4', 2, '{"type":"moved","at":1798357342706,"move":"d6"}');
INSERT INTO public.events VALUES ('QWJo90cLpfk4', 4, '{"type":"ended","at":1798357345292,"winner":"white","reason":"resignation"}');
INSERT INTO public.events VALUES ('eBlSVHNE7Pyo', 2, '{"type":"moved","at":1798357348320,"move":"e4"}');
INSERT INTO public.events VALUES ('xVZxiKqNxO7s', 0, '{"type":"created","at":1798357348791,"variant":"shax","source":"import"}');
INSERT INTO public.events VALUES ('xVZxiKqNxO7s', 1, '{"type":"moved","at":1798357348791,"move":"d6","clock":[300000,300000,null,1000,1000]}');
INSERT INTO public.events VALUES ('xVZxiKqNxO7s', 2, '{"type":"moved","at":1798357348791,"move":"f4","clock":[300000,298000,null,1000,1000]}');
INSERT INTO public.events VALUES ('xVZxiKqNxO7s', 3, '{"type":"moved","at":1798357348791,"move":"b4","clock":[281000,298000,null,1000,1000]}');
INSERT INTO public.events VALUES ('xVZxiKqNxO7s', 4, '{"type":"moved","at":1798357348791,"move":"d2","clock":[281000,290000,null,1000,1000]}');
INSERT INTO public.events VALUES ('xVZxiKqNxO7s', 5, '{"type":"ended","at":1798357348791,"winner":"black","reason":"recorded","clock":[281000,290000,null,1000,1000]}');
INSERT INTO public.events VALUES ('2bSZTymnn1Fv', 0, '{"type":"created","at":1798357348790,"variant":"morris9","source":"import"}');
INSERT INTO public.events VALUES ('2bSZTymnn1Fv', 1, '{"type":"moved","at":1798357348790,"move":"a1"}');
INSERT INTO public.events VALUES ('2bSZTymnn1Fv', 2, '{"type":"moved","at":1798357348790,"move":"a4"}');
INSERT INTO public.events VALUES ('2bSZTymnn1Fv', 3, '{"type":"moved","at":1798357348790,"move":"d1"}');
INSERT INTO public.events VALUES ('2bSZTymnn1Fv', 4, '{"type":"ended","at":1798357348790,"winner":null,"reason":"unfinished"}');
INSERT INTO public.events VALUES ('itHyrcGvYyei', 4, '{"type":"ended","at":1798357354520,"winner":"white","reason":"abandoned","clock":[130923,150000,null,1000,1000],"quitter":"black"}');
INSERT INTO public.events VALUES ('RzxUHMmIeUUm', 2, '{"type":"moved","at":1798357354576,"move":"d6","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('RzxUHMmIeUUm', 4, '{"type":"time_returned","at":1798357357554,"clock":[10809980,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('RzxUHMmIeUUm', 5, '{"type":"moved","at":1798357357554,"move":"b4","clock":[10989980,10800000,"black",1000,1000]}');
INSERT INTO public.events VALUES ('nqp6an9XpBPT', 1, '{"type":"joined","at":1798357357694,"side":"black","player":"7LK9XLBvUK05"}');
INSERT INTO public.events VALUES ('nqp6an9XpBPT', 4, '{"type":"ended","at":1798357360972,"winner":"black","reason":"timeout","clock":[0,2000,null,1000,1000]}');
INSERT INTO public.events VALUES ('nTcOYOlnpMsC', 0, '{"type":"created","at":1798357361149,"variant":"morris3","source":"challenge","white":"mEzYHXlB7NRs","black":"2IKnePxNqEvz","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('nTcOYOlnpMsC', 2, '{"type":"moved","at":1798357361205,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('BAKQTNxDF0lr', 0, '{"type":"created","at":1798357361260,"variant":"morris3","source":"challenge","white":"2IKnePxNqEvz","black":"mEzYHXlB7NRs","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('BAKQTNxDF0lr', 3, '{"type":"ended","at":1798357361294,"winner":"white","reason":"resignation","clock":[10799999,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('cwhK2dK6Rnhl', 1, '{"type":"moved","at":1798357361422,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('mYbCy5wLs6Uc', 2, '{"type":"moved","at":1798357361543,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('bUKf2cCd7Gv9', 1, '{"type":"moved","at":1798357361665,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('IKguCY8Byo10', 2, '{"type":"moved","at":1798357361801,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('XtLHoBb2qN37', 0, '{"type":"created","at":1798357361863,"variant":"morris3","source":"challenge","white":"mEzYHXlB7NRs","black":"2IKnePxNqEvz","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('XtLHoBb2qN37', 3, '{"type":"ended","at":1798357361908,"winner":"white","reason":"resignation","clock":[10799995,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('5EClhvxsK8pD', 1, '{"type":"moved","at":1798357361985,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('qbLCNAxV5YXp', 1, '{"type":"moved","at":1798357362086,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('GctmRFMLwzGm', 2, '{"type":"moved","at":1798357362175,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('mIBN7wIMNpww', 0, '{"type":"created","at":1798357362226,"variant":"morris3","source":"challenge","white":"mEzYHXlB7NRs","black":"2IKnePxNqEvz","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('mIBN7wIMNpww', 3, '{"type":"ended","at":1798357362249,"winner":"white","reason":"resignation","clock":[10799999,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('THk5nDiH6E5M', 1, '{"type":"moved","at":1798357362316,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('9xXNKjbpEhJA', 2, '{"type":"moved","at":1798357362401,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('izGYmezLp2W4', 2, '{"type":"moved","at":1798357362484,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('5N7AXFsSW4Ec', 1, '{"type":"ended","at":1798357362519,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('BbwCJljBZ5rs', 0, '{"type":"created","at":1798357362546,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('NelOflq3Drnh', 0, '{"type":"created","at":1798357362575,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('PejFIfO2DIHP', 0, '{"type":"created","at":1798357362632,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('NY70e6yS78uo', 0, '{"type":"created","at":1798357362649,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('iZ1G5bXUMmE7', 1, '{"type":"ended","at":1798357362688,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('q2tLaAqpCytA', 0, '{"type":"created","at":1798357362709,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('SIeLZMBOtUtv', 1, '{"type":"ended","at":1798357362729,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('HCN90YfrRZZN', 0, '{"type":"created","at":1798357362749,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('1qnng1xxli4j', 1, '{"type":"ended","at":1798357362772,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('n3DCH5mdiaBB', 0, '{"type":"created","at":1798357362796,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('n3DCH5mdiaBB', 1, '{"type":"ended","at":1798357362800,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('EzuNVSsJi3hx', 0, '{"type":"created","at":1798357362840,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('tl8CzdD8Uraf', 1, '{"type":"ended","at":1798357362868,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('lC6TOxhIykMF', 0, '{"type":"created","at":1798357362888,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('5kXVWAN8OI3c', 1, '{"type":"ended","at":1798357362905,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('6LcAwbTvb5H2', 0, '{"type":"created","at":1798357362931,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('S4mA9elcFWQx', 1, '{"type":"ended","at":1798357362969,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('oDEacQuVn16N', 0, '{"type":"created","at":1798357363033,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('Weqc6NZ14yMi', 0, '{"type":"created","at":1798357363055,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('fwiFtiNJoVom', 0, '{"type":"created","at":1798357363087,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('6AtKnnUqUtP1', 0, '{"type":"created","at":1798357363123,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('9himJDzsqyGT', 1, '{"type":"ended","at":1798357363154,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('2fgfksTl5NWs', 1, '{"type":"moved","at":1798357401707,"move":"d6","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO public.events VALUES ('2fgfksTl5NWs', 4, '{"type":"moved","at":1798357401728,"move":"d2","clock":[10979997,10979996,"white",1000,1000]}');
INSERT INTO public.events VALUES ('o0fbAuRcyXqi', 1, '{"type":"joined","at":1798357401768,"side":"black","player":"7LK9XLBvUK05"}');
INSERT INTO public.events VALUES ('o0fbAuRcyXqi', 4, '{"type":"moved","at":1798357401799,"move":"b1"}');
INSERT INTO public.events VALUES ('6fiv5fGOkVvK', 0, '{"type":"created","at":1798357401810,"variant":"morris12","source":"self","white":"lumccAKBBgNQ","black":"lumccAKBBgNQ"}');
INSERT INTO public.events VALUES ('6fiv5fGOkVvK', 3, '{"type":"moved","at":1798357401826,"move":"b4"}');
INSERT INTO public.events VALUES ('oDEacQuVn16N', 1, '{"type":"ended","at":1798357363048,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('UN6PGD7WK8aO', 0, '{"type":"created","at":1798357363076,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('fwiFtiNJoVom', 1, '{"type":"ended","at":1798357363117,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('9himJDzsqyGT', 0, '{"type":"created","at":1798357363140,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('m06jvOlDrpB5', 1, '{"type":"ended","at":1798357363170,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('2fgfksTl5NWs', 0, '{"type":"created","at":1798357401686,"variant":"shax","source":"challenge","white":"9T5Zcrpa88Ec","black":"7LK9XLBvUK05","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO public.events VALUES ('2fgfksTl5NWs', 3, '{"type":"moved","at":1798357401724,"move":"b4","clock":[10979997,10800000,"black",1000,1000]}');
INSERT INTO public.events VALUES ('o0fbAuRcyXqi', 0, '{"type":"created","at":1798357401743,"variant":"morris3","source":"friend","white":"lumccAKBBgNQ"}');
INSERT INTO public.events VALUES ('o0fbAuRcyXqi', 3, '{"type":"moved","at":1798357401797,"move":"a2"}');
INSERT INTO public.events VALUES ('o0fbAuRcyXqi', 6, '{"type":"offered","at":1798357401803,"kind":"draw","side":"black"}');
INSERT INTO public.events VALUES ('6fiv5fGOkVvK', 2, '{"type":"moved","at":1798357401824,"move":"f4"}');
INSERT INTO public.events VALUES ('N0ee57TE1XQc', 1, '{"type":"moved","at":1798357401844,"move":"d6"}');
INSERT INTO public.events VALUES ('Lxa0djXCqOXi', 0, '{"type":"created","at":1798357402309,"variant":"morris9","source":"friend","white":"ow4O8LOssUqW","time_control":{"initial":10800,"increment":180}}');
INSERT INTO public.events VALUES ('UN6PGD7WK8aO', 1, '{"type":"ended","at":1798357363085,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('6AtKnnUqUtP1', 1, '{"type":"ended","at":1798357363137,"winner":null,"reason":"aborted"}');
INSERT INTO public.events VALUES ('m06jvOlDrpB5', 0, '{"type":"created","at":1798357363162,"variant":"morris3","source":"friend","white":"2IKnePxNqEvz"}');
INSERT INTO public.events VALUES ('2fgfksTl5NWs', 2, '{"type":"moved","at":1798357401720,"move":"f4","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO public.events VALUES ('o0fbAuRcyXqi', 2, '{"type":"moved","at":1798357401795,"move":"a1"}');
INSERT INTO public.events VALUES ('o0fbAuRcyXqi', 5, '{"type":"moved","at":1798357401801,"move":"b2"}');
INSERT INTO public.events VALUES ('6fiv5fGOkVvK', 1, '{"type":"moved","at":1798357401821,"move":"d6"}');
INSERT INTO public.events VALUES ('N0ee57TE1XQc', 0, '{"type":"created","at":1798357401838,"variant":"shax","source":"computer","white":"lumccAKBBgNQ","black":"computer","level":2}');
INSERT INTO public.events VALUES ('N0ee57TE1XQc', 2, '{"type":"moved","at":1798357402297,"move":"f4"}');
INSERT INTO public.games VALUES ('k9FzEpNqu8Jq', 'morris9', 'friend', 'ended', '2IKnePxNqEvz', 'lumccAKBBgNQ', NULL, false, NULL, NULL, 1798357338640, 1798357338936, NULL, '.../WWW/.../B...../.../.../... b 6 7 - - 0', 5, NULL, 'agreement', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('8a4g3bJDn172', 'morris3', 'self', 'ended', 'lumccAKBBgNQ', 'lumccAKBBgNQ', NULL, false, NULL, NULL, 1798357339151, 1798357339169, NULL, 'BBB/.W./W.W w 0 0 - - 0', 1, 'black', 'mill', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('IE49SyOc40La', 'shax', 'self', 'ended', 'lumccAKBBgNQ', 'lumccAKBBgNQ', NULL, false, NULL, NULL, 1798357339197, 1798357339226, NULL, '..W/W.W/..B/.....W/WWW/.W./BW. b 0 0 - - 0', 1, 'white', 'two_pieces', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('cHyBW802abFs', 'morris6', 'self', 'ended', 'lumccAKBBgNQ', 'lumccAKBBgNQ', NULL, false, NULL, NULL, 1798357339245, 1798357339263, NULL, 'BW./..W/WWBW/BWB/.BB w 0 0 - - 50', 1, NULL, 'move_limit', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('HWMJm73eCfKP', 'morris12', 'self', 'ended', 'lumccAKBBgNQ', 'lumccAKBBgNQ', NULL, false, NULL, NULL, 1798357339275, 1798357339293, NULL, 'WWB/WBB/BBW/WWBBWB/WWB/BWW/BBW w 0 0 - - 0', 1, NULL, 'full_board', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('4UjT6fGIRHdB', 'morris12', 'self', 'ended', 'lumccAKBBgNQ', 'lumccAKBBgNQ', NULL, false, NULL, NULL, 1798357339306, 1798357339323, NULL, 'WBW/BWB/WBB/WBBBW./WBW/WBB/BWW b 0 0 - - 11', 1, 'white', 'blocked', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('qETExd31FDvP', 'shax', 'self', 'ended', 'lumccAKBBgNQ', 'lumccAKBBgNQ', NULL, false, NULL, NULL, 1798357339344, 1798357339361, NULL, 'WBW/BBW/BWB/WBWWWB/BWB/WBB/BWW w 0 0 - - 0', 1, NULL, 'no_jare', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('X0GvIQodgmYH', 'morris12', 'self', 'ended', 'lumccAKBBgNQ', 'lumccAKBBgNQ', NULL, false, NULL, NULL, 1798357339380, 1798357339400, NULL, '.../.../.BW/W...W./BB./.../... b 0 0 - - 10', 1, NULL, 'three_piece_limit', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('WQBTEnQkU1SJ', 'shax-traditional', 'friend', 'ended', 'lumccAKBBgNQ', '7LK9XLBvUK05', NULL, false, NULL, NULL, 1798357339423, 1798357339453, NULL, '.../.../.../....../.../.../... w 12 12 - - 0', 0, NULL, 'aborted', 'lumccAKBBgNQ', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('vNCrDnOkLMnm', 'morris3', 'seek', 'ended', '9T5Zcrpa88Ec', '7LK9XLBvUK05', NULL, true, 600, 5, 1798357339553, 1798357340573, NULL, '.../BB./WWW b 0 1 - - 0', 5, 'white', 'mill', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('IbxXw5RndwdB', 'morris6', 'seek', 'ended', '7LK9XLBvUK05', 'lumccAKBBgNQ', NULL, false, NULL, NULL, 1798357340627, 1798357340659, NULL, '.../.../B.../.../W.. w 5 5 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('H0JWTuDxAb4i', 'shax', 'challenge', 'ended', '9T5Zcrpa88Ec', '7LK9XLBvUK05', NULL, true, 10800, 180, 1798357340722, 1798357340784, NULL, '.../.W./.../.W..B./.../.../... b 10 11 - - 0', 3, 'black', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('ZxDxZYM0XQ4I', 'shax', 'challenge', 'ended', '7LK9XLBvUK05', '9T5Zcrpa88Ec', NULL, true, 10800, 180, 1798357340845, 1798357340886, NULL, '.../.W./.../....B./.../.../... w 11 11 - - 0', 2, NULL, 'agreement', NULL, 'H0JWTuDxAb4i', NULL, NULL);
INSERT INTO public.games VALUES ('c2YI8ExfBTRC', 'morris3', 'challenge', 'ended', '7LK9XLBvUK05', 'EErfaDTd7Wwy', NULL, false, NULL, NULL, 1798357340997, 1798357341032, NULL, '.../BB./WWW b 0 1 - - 0', 5, 'white', 'mill', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('Jacpr9LsrT1o', 'morris6', 'friend', 'ended', 'sdWGk7vBj8mv', '7LK9XLBvUK05', NULL, false, NULL, NULL, 1798357342052, 1798357342486, NULL, '.../.../B.../.../W.. w 5 5 - - 0', 2, 'black', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('QWJo90cLpfk4', 'shax', 'friend', 'ended', '9T5Zcrpa88Ec', 'm8WF0gFql6wX', NULL, false, NULL, NULL, 1798357342649, 1798357345292, NULL, '.../.W./.../....B./.../.../... w 11 11 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('eBlSVHNE7Pyo', 'morris9', 'computer', 'ended', 'lumccAKBBgNQ', 'computer', 1, false, NULL, NULL, 1798357347604, 1798357348785, NULL, '.../.../..B/....W./.../.../... w 8 8 - - 0', 2, 'black', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('xVZxiKqNxO7s', 'shax', 'import', 'ended', NULL, NULL, NULL, false, NULL, NULL, 1798357348791, 1798357348791, NULL, '.../.W./.../.W..B./.../.B./... w 10 10 - - 0', 4, 'black', 'recorded', NULL, NULL, '9T5Zcrpa88Ec', '{"Event":"Tartanka Hargeysa","Date":"2019.03.09","White":"Faarax","Black":"Sahra"}');
INSERT INTO public.games VALUES ('2bSZTymnn1Fv', 'morris9', 'import', 'ended', NULL, NULL, NULL, false, NULL, NULL, 1798357348790, 1798357348790, NULL, '.../.../.../B...../.../.../WW. b 7 8 - - 0', 3, NULL, 'unfinished', NULL, NULL, '9T5Zcrpa88Ec', '{"White":"Sahra"}');
INSERT INTO public.games VALUES ('itHyrcGvYyei', 'shax', 'friend', 'ended', 'ow4O8LOssUqW', 'iHbLH9rHdc4O', NULL, false, 150, 0, 1798357335347, 1798357354520, NULL, '.../.W./.../....B./.../.../... w 11 11 - - 0', 2, 'white', 'abandoned', 'iHbLH9rHdc4O', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('RzxUHMmIeUUm', 'morris12', 'friend', 'ended', '9T5Zcrpa88Ec', 'lumccAKBBgNQ', NULL, false, 10800, 180, 1798357354548, 1798357357558, NULL, '.../.W./.../.W..B./.../.../... b 10 11 - - 0', 3, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('nqp6an9XpBPT', 'morris9', 'friend', 'ended', 'lumccAKBBgNQ', '7LK9XLBvUK05', NULL, false, 2, 0, 1798357357664, 1798357360972, NULL, '.../.W./.../....B./.../.../... w 8 8 - - 0', 2, 'black', 'timeout', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('nTcOYOlnpMsC', 'morris3', 'challenge', 'ended', 'mEzYHXlB7NRs', '2IKnePxNqEvz', NULL, true, 10800, 180, 1798357361149, 1798357361213, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('BAKQTNxDF0lr', 'morris3', 'challenge', 'ended', '2IKnePxNqEvz', 'mEzYHXlB7NRs', NULL, true, 10800, 180, 1798357361260, 1798357361294, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('cwhK2dK6Rnhl', 'morris3', 'challenge', 'ended', 'mEzYHXlB7NRs', '2IKnePxNqEvz', NULL, true, 10800, 180, 1798357361375, 1798357361432, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('mYbCy5wLs6Uc', 'morris3', 'challenge', 'ended', '2IKnePxNqEvz', 'mEzYHXlB7NRs', NULL, true, 10800, 180, 1798357361510, 1798357361545, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('bUKf2cCd7Gv9', 'morris3', 'challenge', 'ended', 'mEzYHXlB7NRs', '2IKnePxNqEvz', NULL, true, 10800, 180, 1798357361628, 1798357361675, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('IKguCY8Byo10', 'morris3', 'challenge', 'ended', '2IKnePxNqEvz', 'mEzYHXlB7NRs', NULL, true, 10800, 180, 1798357361763, 1798357361804, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('XtLHoBb2qN37', 'morris3', 'challenge', 'ended', 'mEzYHXlB7NRs', '2IKnePxNqEvz', NULL, true, 10800, 180, 1798357361863, 1798357361908, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('5EClhvxsK8pD', 'morris3', 'challenge', 'ended', '2IKnePxNqEvz', 'mEzYHXlB7NRs', NULL, true, 10800, 180, 1798357361962, 1798357361991, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('qbLCNAxV5YXp', 'morris3', 'challenge', 'ended', 'mEzYHXlB7NRs', '2IKnePxNqEvz', NULL, true, 10800, 180, 1798357362064, 1798357362096, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('GctmRFMLwzGm', 'morris3', 'challenge', 'ended', '2IKnePxNqEvz', 'mEzYHXlB7NRs', NULL, true, 10800, 180, 1798357362152, 1798357362180, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('mIBN7wIMNpww', 'morris3', 'challenge', 'ended', 'mEzYHXlB7NRs', '2IKnePxNqEvz', NULL, true, 10800, 180, 1798357362226, 1798357362249, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('THk5nDiH6E5M', 'morris3', 'challenge', 'ended', '2IKnePxNqEvz', 'mEzYHXlB7NRs', NULL, true, 10800, 180, 1798357362288, 1798357362321, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('9xXNKjbpEhJA', 'morris3', 'challenge', 'ended', 'mEzYHXlB7NRs', '2IKnePxNqEvz', NULL, true, 10800, 180, 1798357362369, 1798357362404, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('izGYmezLp2W4', 'morris3', 'challenge', 'ended', '2IKnePxNqEvz', 'mEzYHXlB7NRs', NULL, true, 10800, 180, 1798357362458, 1798357362486, NULL, '.../B../W.. w 2 2 - - 0', 2, 'white', 'resignation', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('5N7AXFsSW4Ec', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362512, 1798357362519, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('bjW1R8Ob7BDX', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362527, 1798357362537, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('BbwCJljBZ5rs', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362546, 1798357362554, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('4VhuoUoCTOWr', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362558, 1798357362572, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('NelOflq3Drnh', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362575, 1798357362608, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('Jk3cTCsyFqoq', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362616, 1798357362624, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('PejFIfO2DIHP', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362632, 1798357362639, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('NY70e6yS78uo', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362649, 1798357362662, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('iZ1G5bXUMmE7', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362675, 1798357362688, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('k2Fny8fWzfSr', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362693, 1798357362701, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('q2tLaAqpCytA', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362709, 1798357362714, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('fFLYzsg06jm4', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362733, 1798357362741, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('HCN90YfrRZZN', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362749, 1798357362757, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('PikMk0G3mWm2', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362781, 1798357362790, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('URWnTKOl7bNk', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362805, 1798357362814, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('FmNDukoLgqAr', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362823, 1798357362831, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('tl8CzdD8Uraf', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362858, 1798357362868, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('87gak6VqTADH', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362877, 1798357362881, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('Zy23pQwFKARa', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362917, 1798357362921, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('SynhoGBRjVtL', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362978, 1798357363007, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('wcOc8bX5jMuD', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357363018, 1798357363027, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('UN6PGD7WK8aO', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357363076, 1798357363085, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('9himJDzsqyGT', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357363140, 1798357363154, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('2fgfksTl5NWs', 'shax', 'challenge', 'playing', '9T5Zcrpa88Ec', '7LK9XLBvUK05', NULL, true, 10800, 180, 1798357401686, NULL, 1798357431686, '.../.../.../....../.../.../... w 12 12 - - 0', 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('o0fbAuRcyXqi', 'morris3', 'friend', 'playing', 'lumccAKBBgNQ', '7LK9XLBvUK05', NULL, false, NULL, NULL, 1798357401743, NULL, 1798443801768, '.../.../... w 3 3 - - 0', 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('Lxa0djXCqOXi', 'morris9', 'friend', 'waiting', 'ow4O8LOssUqW', NULL, NULL, false, 10800, 180, 1798357402309, NULL, 1798443802309, '.../.../.../....../.../.../... w 9 9 - - 0', 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('SIeLZMBOtUtv', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362722, 1798357362729, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('1qnng1xxli4j', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362765, 1798357362772, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('5kXVWAN8OI3c', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362897, 1798357362905, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('S4mA9elcFWQx', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362955, 1798357362969, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('m06jvOlDrpB5', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357363162, 1798357363170, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('N0ee57TE1XQc', 'shax', 'computer', 'playing', 'lumccAKBBgNQ', 'computer', 2, false, NULL, NULL, 1798357401838, NULL, 1798357404838, '.../.../.../....../.../.../... w 12 12 - - 0', 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('n3DCH5mdiaBB', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362796, 1798357362800, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('EzuNVSsJi3hx', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362840, 1798357362855, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('lC6TOxhIykMF', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362888, 1798357362895, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('6LcAwbTvb5H2', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357362931, 1798357362938, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('oDEacQuVn16N', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357363033, 1798357363048, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('Weqc6NZ14yMi', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357363055, 1798357363064, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('fwiFtiNJoVom', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357363087, 1798357363117, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('6AtKnnUqUtP1', 'morris3', 'friend', 'ended', '2IKnePxNqEvz', NULL, NULL, false, NULL, NULL, 1798357363123, 1798357363137, NULL, '.../.../... w 3 3 - - 0', 0, NULL, 'aborted', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('6fiv5fGOkVvK', 'morris12', 'self', 'playing', 'lumccAKBBgNQ', 'lumccAKBBgNQ', NULL, false, NULL, NULL, 1798357401810, NULL, 1798443801810, '.../.../.../....../.../.../... w 12 12 - - 0', 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.letters VALUES ('lZ1TQdtLBmLi', 1798357338857, '["lZ1TQdtLBmLi",1798357338857,["2IKnePxNqEvz","lumccAKBBgNQ"],["{\"type\":\"said\",\"game\":\"k9FzEpNqu8Jq\",\"line\":{\"id\":\"8sBnYEwdCOD6\",\"player\":\"2IKnePxNqEvz\",\"text\":\"Ciyaar wanaagsan, saaxiib! ''é'' <b> 🙂\",\"phrase\":null,\"sent_at\":\"2026-12-27T07:42:18.857000Z\"}}"]]');
INSERT INTO public.letters VALUES ('FrPOInlNJidC', 1798357338880, '["FrPOInlNJidC",1798357338880,["2IKnePxNqEvz","lumccAKBBgNQ"],["{\"type\":\"said\",\"game\":\"k9FzEpNqu8Jq\",\"line\":{\"id\":\"xN3QXIMmM7mL\",\"player\":\"lumccAKBBgNQ\",\"text\":\"Good game\",\"phrase\":\"good_game\",\"sent_at\":\"2026-12-27T07:42:18.880000Z\"}}"]]');
INSERT INTO public.letters VALUES ('tkB7sbeoyLBQ', 1798357340672, '["tkB7sbeoyLBQ",1798357340672,["7LK9XLBvUK05","9T5Zcrpa88Ec"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"947G1svGUEwH\",\"status\":\"open\",\"challenger\":{\"id\":\"9T5Zcrpa88Ec\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"7LK9XLBvUK05\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"variant\":\"shax\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:20.672000Z\"}}"]]');
INSERT INTO public.letters VALUES ('HCRhjr2v8nj4', 1798357340722, '["HCRhjr2v8nj4",1798357340722,["7LK9XLBvUK05","9T5Zcrpa88Ec"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"947G1svGUEwH\",\"status\":\"accepted\",\"challenger\":{\"id\":\"9T5Zcrpa88Ec\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"7LK9XLBvUK05\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"variant\":\"shax\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"H0JWTuDxAb4i\",\"created_at\":\"2026-12-27T07:42:20.672000Z\"}}","{\"type\":\"paired\",\"game\":\"H0JWTuDxAb4i\"}"]]');
INSERT INTO public.letters VALUES ('JSRZaPhzy8HK', 1798357340812, '["JSRZaPhzy8HK",1798357340812,["7LK9XLBvUK05","9T5Zcrpa88Ec"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"ffA4c5w4iZBL\",\"status\":\"open\",\"challenger\":{\"id\":\"9T5Zcrpa88Ec\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1338,\"provisional\":true},\"opponent\":{\"id\":\"7LK9XLBvUK05\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1662,\"provisional\":true},\"variant\":\"shax\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"black\",\"rematch_of\":\"H0JWTuDxAb4i\",\"game\":null,\"created_at\":\"2026-12-27T07:42:20.812000Z\"}}"]]');
INSERT INTO public.letters VALUES ('nbfRG63oJjxY', 1798357340845, '["nbfRG63oJjxY",1798357340845,["7LK9XLBvUK05","9T5Zcrpa88Ec"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"ffA4c5w4iZBL\",\"status\":\"accepted\",\"challenger\":{\"id\":\"9T5Zcrpa88Ec\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1338,\"provisional\":true},\"opponent\":{\"id\":\"7LK9XLBvUK05\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1662,\"provisional\":true},\"variant\":\"shax\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"black\",\"rematch_of\":\"H0JWTuDxAb4i\",\"game\":\"ZxDxZYM0XQ4I\",\"created_at\":\"2026-12-27T07:42:20.812000Z\"}}","{\"type\":\"paired\",\"game\":\"ZxDxZYM0XQ4I\"}"]]');
INSERT INTO public.letters VALUES ('uwKtYAg1B9iD', 1798357340975, '["uwKtYAg1B9iD",1798357340975,["7LK9XLBvUK05","EErfaDTd7Wwy"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"Yqr7HGjBxGkE\",\"status\":\"open\",\"challenger\":{\"id\":\"7LK9XLBvUK05\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1338,\"provisional\":true},\"opponent\":{\"id\":\"EErfaDTd7Wwy\",\"name\":\"Pebble\",\"kind\":\"bot\",\"rating\":1500,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":null,\"rated\":false,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:20.975000Z\"}}"]]');
INSERT INTO public.letters VALUES ('GHeoUp1fMZlo', 1798357340997, '["GHeoUp1fMZlo",1798357340997,["7LK9XLBvUK05","EErfaDTd7Wwy"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"Yqr7HGjBxGkE\",\"status\":\"accepted\",\"challenger\":{\"id\":\"7LK9XLBvUK05\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1338,\"provisional\":true},\"opponent\":{\"id\":\"EErfaDTd7Wwy\",\"name\":\"Pebble\",\"kind\":\"bot\",\"rating\":1500,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":null,\"rated\":false,\"side\":\"white\",\"rematch_of\":null,\"game\":\"c2YI8ExfBTRC\",\"created_at\":\"2026-12-27T07:42:20.975000Z\"}}","{\"type\":\"paired\",\"game\":\"c2YI8ExfBTRC\"}"]]');
INSERT INTO public.letters VALUES ('HTRsuZM1ssgX', 1798357341039, '["HTRsuZM1ssgX",1798357341039,["9T5Zcrpa88Ec","EErfaDTd7Wwy"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"wNAbjjKVnNFR\",\"status\":\"open\",\"challenger\":{\"id\":\"9T5Zcrpa88Ec\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1423,\"provisional\":true},\"opponent\":{\"id\":\"EErfaDTd7Wwy\",\"name\":\"Pebble\",\"kind\":\"bot\",\"rating\":1500,\"provisional\":true},\"variant\":\"shax\",\"time_control\":null,\"rated\":false,\"side\":\"random\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:21.039000Z\"}}"]]');
INSERT INTO public.letters VALUES ('WnXyWhYYlxNC', 1798357341089, '["WnXyWhYYlxNC",1798357341089,["9T5Zcrpa88Ec","EErfaDTd7Wwy"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"wNAbjjKVnNFR\",\"status\":\"withdrawn\",\"challenger\":{\"id\":\"9T5Zcrpa88Ec\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1423,\"provisional\":true},\"opponent\":{\"id\":\"EErfaDTd7Wwy\",\"name\":\"Pebble\",\"kind\":\"bot\",\"rating\":1500,\"provisional\":true},\"variant\":\"shax\",\"time_control\":null,\"rated\":false,\"side\":\"random\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:21.039000Z\"}}"]]');
INSERT INTO public.letters VALUES ('7lpI3tzON19C', 1798357341124, '["7lpI3tzON19C",1798357341124,["2IKnePxNqEvz","EErfaDTd7Wwy"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"fvGROrRk16Yq\",\"status\":\"open\",\"challenger\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"EErfaDTd7Wwy\",\"name\":\"Pebble\",\"kind\":\"bot\",\"rating\":1500,\"provisional\":true},\"variant\":\"shax\",\"time_control\":null,\"rated\":false,\"side\":\"random\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:21.124000Z\"}}"]]');
INSERT INTO public.letters VALUES ('Q5R9HQWxcux9', 1798357341170, '["Q5R9HQWxcux9",1798357341170,["2IKnePxNqEvz","EErfaDTd7Wwy"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"fvGROrRk16Yq\",\"status\":\"declined\",\"challenger\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"EErfaDTd7Wwy\",\"name\":\"Pebble\",\"kind\":\"bot\",\"rating\":1500,\"provisional\":true},\"variant\":\"shax\",\"time_control\":null,\"rated\":false,\"side\":\"random\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:21.124000Z\"}}"]]');
INSERT INTO public.letters VALUES ('7Ys2j0ke0Gjl', 1798357342752, '["7Ys2j0ke0Gjl",1798357342752,["9T5Zcrpa88Ec","m8WF0gFql6wX"],["{\"type\":\"said\",\"game\":\"QWJo90cLpfk4\",\"line\":{\"id\":\"lx3i6K21HGsG\",\"player\":\"m8WF0gFql6wX\",\"text\":\"You''re too slow\",\"phrase\":null,\"sent_at\":\"2026-12-27T07:42:22.752000Z\"}}"]]');
INSERT INTO public.letters VALUES ('XT4NnSWMetWk', 1798357361107, '["XT4NnSWMetWk",1798357361107,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"a8j44u07fCso\",\"status\":\"open\",\"challenger\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:41.107000Z\"}}"]]');
INSERT INTO public.letters VALUES ('cZ0tfcH6687v', 1798357361149, '["cZ0tfcH6687v",1798357361149,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"a8j44u07fCso\",\"status\":\"accepted\",\"challenger\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"nTcOYOlnpMsC\",\"created_at\":\"2026-12-27T07:42:41.107000Z\"}}","{\"type\":\"paired\",\"game\":\"nTcOYOlnpMsC\"}"]]');
INSERT INTO public.letters VALUES ('My3vqgeIiDpq', 1798357361260, '["My3vqgeIiDpq",1798357361260,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"JChAGOGHyaSu\",\"status\":\"accepted\",\"challenger\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1338,\"provisional\":true},\"opponent\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1662,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"BAKQTNxDF0lr\",\"created_at\":\"2026-12-27T07:42:41.238000Z\"}}","{\"type\":\"paired\",\"game\":\"BAKQTNxDF0lr\"}"]]');
INSERT INTO public.letters VALUES ('Fzaw2J2tF9wQ', 1798357361472, '["Fzaw2J2tF9wQ",1798357361472,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"rBRYrtjDmjan\",\"status\":\"open\",\"challenger\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1418,\"provisional\":true},\"opponent\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1582,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:41.472000Z\"}}"]]');
INSERT INTO public.letters VALUES ('YTwJ07y47cHG', 1798357361731, '["YTwJ07y47cHG",1798357361731,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"al7sb2BPRewz\",\"status\":\"open\",\"challenger\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1449,\"provisional\":true},\"opponent\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1551,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:41.731000Z\"}}"]]');
INSERT INTO public.letters VALUES ('jXI3XBXafF7I', 1798357361863, '["jXI3XBXafF7I",1798357361863,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"KFfuB7U2OzSP\",\"status\":\"accepted\",\"challenger\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1463,\"provisional\":true},\"opponent\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1537,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"XtLHoBb2qN37\",\"created_at\":\"2026-12-27T07:42:41.840000Z\"}}","{\"type\":\"paired\",\"game\":\"XtLHoBb2qN37\"}"]]');
INSERT INTO public.letters VALUES ('WQx1gG3n1z1Z', 1798357362136, '["WQx1gG3n1z1Z",1798357362136,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"batKuryMUV9w\",\"status\":\"open\",\"challenger\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1473,\"provisional\":true},\"opponent\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1527,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:42.136000Z\"}}"]]');
INSERT INTO public.letters VALUES ('4xuUrUXgfV12', 1798357362226, '["4xuUrUXgfV12",1798357362226,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"fdpAiZ3UdUlj\",\"status\":\"accepted\",\"challenger\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1477,\"provisional\":true},\"opponent\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1523,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"mIBN7wIMNpww\",\"created_at\":\"2026-12-27T07:42:42.209000Z\"}}","{\"type\":\"paired\",\"game\":\"mIBN7wIMNpww\"}"]]');
INSERT INTO public.letters VALUES ('1FRgxITidKtl', 1798357362349, '["1FRgxITidKtl",1798357362349,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"RtKqNB9zGZIN\",\"status\":\"open\",\"challenger\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1481,\"provisional\":true},\"opponent\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1519,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:42.349000Z\"}}"]]');
INSERT INTO public.letters VALUES ('O9elVFJAclpt', 1798357362441, '["O9elVFJAclpt",1798357362441,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"1sLklK35TcNJ\",\"status\":\"open\",\"challenger\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1482,\"provisional\":true},\"opponent\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1518,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:42.441000Z\"}}"]]');
INSERT INTO public.letters VALUES ('baV0cS2vV80p', 1798357402328, '["baV0cS2vV80p",1798357402328,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"AoaKErMEV4wk\",\"status\":\"open\",\"challenger\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"variant\":\"morris6\",\"time_control\":null,\"rated\":false,\"side\":\"black\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:43:22.328000Z\"}}"]]');
INSERT INTO public.letters VALUES ('a4vbcUcpti3q', 1798357361238, '["a4vbcUcpti3q",1798357361238,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"JChAGOGHyaSu\",\"status\":\"open\",\"challenger\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1338,\"provisional\":true},\"opponent\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1662,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:41.238000Z\"}}"]]');
INSERT INTO public.letters VALUES ('VfDcVa44r0Vn', 1798357361375, '["VfDcVa44r0Vn",1798357361375,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"pkCVl7D4cFNq\",\"status\":\"accepted\",\"challenger\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1433,\"provisional\":true},\"opponent\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1567,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"cwhK2dK6Rnhl\",\"created_at\":\"2026-12-27T07:42:41.346000Z\"}}","{\"type\":\"paired\",\"game\":\"cwhK2dK6Rnhl\"}"]]');
INSERT INTO public.letters VALUES ('D9FHY1IAerB0', 1798357361598, '["D9FHY1IAerB0",1798357361598,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"2kyZ4oFDbgbF\",\"status\":\"open\",\"challenger\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1449,\"provisional\":true},\"opponent\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1551,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:41.598000Z\"}}"]]');
INSERT INTO public.letters VALUES ('dypIGE4VeKWB', 1798357361763, '["dypIGE4VeKWB",1798357361763,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"al7sb2BPRewz\",\"status\":\"accepted\",\"challenger\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1449,\"provisional\":true},\"opponent\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1551,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"IKguCY8Byo10\",\"created_at\":\"2026-12-27T07:42:41.731000Z\"}}","{\"type\":\"paired\",\"game\":\"IKguCY8Byo10\"}"]]');
INSERT INTO public.letters VALUES ('SgDPlFiL5eGb', 1798357361941, '["SgDPlFiL5eGb",1798357361941,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"d5WCVde30tgs\",\"status\":\"open\",\"challenger\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1464,\"provisional\":true},\"opponent\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1536,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:41.941000Z\"}}"]]');
INSERT INTO public.letters VALUES ('vN0nKKpa9wcQ', 1798357362028, '["vN0nKKpa9wcQ",1798357362028,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"pR7RLTKVLQEJ\",\"status\":\"open\",\"challenger\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1471,\"provisional\":true},\"opponent\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1529,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:42.028000Z\"}}"]]');
INSERT INTO public.letters VALUES ('9nU7UwZaXB8U', 1798357362152, '["9nU7UwZaXB8U",1798357362152,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"batKuryMUV9w\",\"status\":\"accepted\",\"challenger\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1473,\"provisional\":true},\"opponent\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1527,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"GctmRFMLwzGm\",\"created_at\":\"2026-12-27T07:42:42.136000Z\"}}","{\"type\":\"paired\",\"game\":\"GctmRFMLwzGm\"}"]]');
INSERT INTO public.letters VALUES ('TGZQvcCkvX6S', 1798357362276, '["TGZQvcCkvX6S",1798357362276,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"98xsKwdtVaJf\",\"status\":\"open\",\"challenger\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1478,\"provisional\":true},\"opponent\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1522,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:42.276000Z\"}}"]]');
INSERT INTO public.letters VALUES ('b8bfmZ3sNSv1', 1798357362369, '["b8bfmZ3sNSv1",1798357362369,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"RtKqNB9zGZIN\",\"status\":\"accepted\",\"challenger\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1481,\"provisional\":true},\"opponent\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1519,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"9xXNKjbpEhJA\",\"created_at\":\"2026-12-27T07:42:42.349000Z\"}}","{\"type\":\"paired\",\"game\":\"9xXNKjbpEhJA\"}"]]');
INSERT INTO public.letters VALUES ('gW8u7pWzHv61', 1798357362458, '["gW8u7pWzHv61",1798357362458,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"1sLklK35TcNJ\",\"status\":\"accepted\",\"challenger\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1482,\"provisional\":true},\"opponent\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1518,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"izGYmezLp2W4\",\"created_at\":\"2026-12-27T07:42:42.441000Z\"}}","{\"type\":\"paired\",\"game\":\"izGYmezLp2W4\"}"]]');
INSERT INTO public.letters VALUES ('G4Xqf2J8BTDi', 1798357401675, '["G4Xqf2J8BTDi",1798357401675,["7LK9XLBvUK05","9T5Zcrpa88Ec"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"mTIdR42HCNMF\",\"status\":\"open\",\"challenger\":{\"id\":\"9T5Zcrpa88Ec\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1423,\"provisional\":true},\"opponent\":{\"id\":\"7LK9XLBvUK05\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1577,\"provisional\":true},\"variant\":\"shax\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:43:21.675000Z\"}}"]]');
INSERT INTO public.letters VALUES ('gDtJ0ZRFHz0Q', 1798357361346, '["gDtJ0ZRFHz0Q",1798357361346,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"pkCVl7D4cFNq\",\"status\":\"open\",\"challenger\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1433,\"provisional\":true},\"opponent\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1567,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:41.346000Z\"}}"]]');
INSERT INTO public.letters VALUES ('xvID5QBD6COD', 1798357361510, '["xvID5QBD6COD",1798357361510,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"rBRYrtjDmjan\",\"status\":\"accepted\",\"challenger\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1418,\"provisional\":true},\"opponent\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1582,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"mYbCy5wLs6Uc\",\"created_at\":\"2026-12-27T07:42:41.472000Z\"}}","{\"type\":\"paired\",\"game\":\"mYbCy5wLs6Uc\"}"]]');
INSERT INTO public.letters VALUES ('uF1n2gsVRN2j', 1798357361628, '["uF1n2gsVRN2j",1798357361628,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"2kyZ4oFDbgbF\",\"status\":\"accepted\",\"challenger\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1449,\"provisional\":true},\"opponent\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1551,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"bUKf2cCd7Gv9\",\"created_at\":\"2026-12-27T07:42:41.598000Z\"}}","{\"type\":\"paired\",\"game\":\"bUKf2cCd7Gv9\"}"]]');
INSERT INTO public.letters VALUES ('Xp5GurM7M5hm', 1798357361840, '["Xp5GurM7M5hm",1798357361840,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"KFfuB7U2OzSP\",\"status\":\"open\",\"challenger\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1463,\"provisional\":true},\"opponent\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1537,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:41.840000Z\"}}"]]');
INSERT INTO public.letters VALUES ('uvYOUNhPdft9', 1798357361962, '["uvYOUNhPdft9",1798357361962,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"d5WCVde30tgs\",\"status\":\"accepted\",\"challenger\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1464,\"provisional\":true},\"opponent\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1536,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"5EClhvxsK8pD\",\"created_at\":\"2026-12-27T07:42:41.941000Z\"}}","{\"type\":\"paired\",\"game\":\"5EClhvxsK8pD\"}"]]');
INSERT INTO public.letters VALUES ('3P81BoU6Nkbq', 1798357362064, '["3P81BoU6Nkbq",1798357362064,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"pR7RLTKVLQEJ\",\"status\":\"accepted\",\"challenger\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1471,\"provisional\":true},\"opponent\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1529,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"qbLCNAxV5YXp\",\"created_at\":\"2026-12-27T07:42:42.028000Z\"}}","{\"type\":\"paired\",\"game\":\"qbLCNAxV5YXp\"}"]]');
INSERT INTO public.letters VALUES ('AbAl38NAura4', 1798357362209, '["AbAl38NAura4",1798357362209,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"fdpAiZ3UdUlj\",\"status\":\"open\",\"challenger\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1477,\"provisional\":true},\"opponent\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1523,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:42.209000Z\"}}"]]');
INSERT INTO public.letters VALUES ('YpUu6rXWSlO3', 1798357362288, '["YpUu6rXWSlO3",1798357362288,["2IKnePxNqEvz","mEzYHXlB7NRs"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"98xsKwdtVaJf\",\"status\":\"accepted\",\"challenger\":{\"id\":\"2IKnePxNqEvz\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1478,\"provisional\":true},\"opponent\":{\"id\":\"mEzYHXlB7NRs\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1522,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"THk5nDiH6E5M\",\"created_at\":\"2026-12-27T07:42:42.276000Z\"}}","{\"type\":\"paired\",\"game\":\"THk5nDiH6E5M\"}"]]');
INSERT INTO public.letters VALUES ('zH6V8r4Mk9BY', 1798357401686, '["zH6V8r4Mk9BY",1798357401686,["7LK9XLBvUK05","9T5Zcrpa88Ec"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"mTIdR42HCNMF\",\"status\":\"accepted\",\"challenger\":{\"id\":\"9T5Zcrpa88Ec\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1423,\"provisional\":true},\"opponent\":{\"id\":\"7LK9XLBvUK05\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1577,\"provisional\":true},\"variant\":\"shax\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"2fgfksTl5NWs\",\"created_at\":\"2026-12-27T07:43:21.675000Z\"}}","{\"type\":\"paired\",\"game\":\"2fgfksTl5NWs\"}"]]');
INSERT INTO public.nodes VALUES ('Vy21VwWcR3tx', 1798357402562);
INSERT INTO public.outages VALUES (1798357354310, 1798357357534);
INSERT INTO public.players VALUES ('9T5Zcrpa88Ec', 'account', 'Ayaan', 'ayaan', '$argon2id$v=19$m=19456,t=2,p=1$3U8ZF5+F45fyBNW2me2LIg$EuwCnDM/DoEcEcFgi98CxHD/48AvFLpH4NxCbvq+zDU', '4ae19a380e8986e33c5f363f6c91a87a2bc2806e66ea4534161ead82d796ef5b', 1798357334623, NULL, NULL, 1798357334871, NULL);
INSERT INTO public.players VALUES ('7LK9XLBvUK05', 'account', 'Bile', 'bile', '$argon2id$v=19$m=19456,t=2,p=1$SJde1y2ThSs/ux4vWn1EyQ$OnNGTDYcAmuqovCRm9uBPBnOu/GIHDwJ1heAYxXQT2o', 'b427befd7b714c83f4d4202df2435b506361e349e8e90c84b53d38d6913478d6', 1798357335052, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('2IKnePxNqEvz', 'account', 'Warsame', 'warsame', '$argon2id$v=19$m=19456,t=2,p=1$5lF8Jb+qJ6jfxRO97Kx5FQ$axchZK8sp9WnQU79eQpy+qQMtXyxI9HE0izI5VzLSv0', '83ee51c5d82653c50f869cc7188d95a3f824aeda3e4fe7190726ec1f5f638844', 1798357335174, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('EErfaDTd7Wwy', 'bot', 'Pebble', 'pebble', '$argon2id$v=19$m=19456,t=2,p=1$tm+OHZMhvtm+n1vYD/U6CA$H5hCS+m3ez15pitB5qiWn3ELcAw2zIZHjObDPS0LNBw', '86f7501049ea2ccc93d8fa9d8f9969f8587cd2804b2768fbc5ff8bb1dd7ec9ea', 1798357335238, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('lumccAKBBgNQ', 'guest', 'Brave Oryx 68', NULL, NULL, NULL, 1798357335251, NULL, NULL, NULL, 1806133335251);
INSERT INTO public.players VALUES ('ow4O8LOssUqW', 'guest', 'Peaceful Falcon 43', NULL, NULL, NULL, 1798357335263, NULL, NULL, NULL, 1806133335263);
INSERT INTO public.players VALUES ('iHbLH9rHdc4O', 'guest', 'Quick Tern 58', NULL, NULL, NULL, 1798357335322, NULL, NULL, NULL, 1806133335322);
INSERT INTO public.players VALUES ('sdWGk7vBj8mv', 'deleted', 'Deleted player', NULL, NULL, NULL, 1798357341301, NULL, NULL, 1798357342487, NULL);
INSERT INTO public.players VALUES ('m8WF0gFql6wX', 'account', 'Qaylo', 'qaylo', '$argon2id$v=19$m=19456,t=2,p=1$FG0ZU3XT6PBP53w5r7a/ug$X2Vry1dNdF+gU1/hw7taBClrSF6uN6d0PXcfor9kQIU', '04f235e9630aedc2fb91370d10db14589eec9d31732a0d00a9b0d460d7296fab', 1798357342576, NULL, 1800949344699, 1798357344699, NULL);
INSERT INTO public.players VALUES ('sdYqMosbGmpJ', 'account', 'Khayaano', 'khayaano', '$argon2id$v=19$m=19456,t=2,p=1$fhJ1sB8D9AriTv/P38ewDw$qgyua+k9nUeYv7o1pTmCkQEVXvhUSDHk1jWhqKtMSV0', 'fbaade29f77b8bb4f185796638ece753c0fb6c1c5c6a30254ec2174936258140', 1798357342628, 1798357347013, NULL, 1798357347013, NULL);
INSERT INTO public.players VALUES ('mEzYHXlB7NRs', 'account', 'Ubax', 'ubax', '$argon2id$v=19$m=19456,t=2,p=1$xQ22N2YhsPvHpLECCQdtQw$EG5sn4qtATLmAetkzc+1WqAoWh5tFqTQPKgx5bU1fXA', 'fecc151eb7fedf6df88f390387856a33a987f4d1eccea18a382adccb1aa6a437', 1798357361070, NULL, NULL, NULL, NULL);
INSERT INTO public.rating_changes VALUES ('vNCrDnOkLMnm', '9T5Zcrpa88Ec', 'morris3', 1, 1798357340573, true, 1500, 1662.310893906298);
INSERT INTO public.rating_changes VALUES ('vNCrDnOkLMnm', '7LK9XLBvUK05', 'morris3', 1, 1798357340573, true, 1500, 1337.689106093702);
INSERT INTO public.rating_changes VALUES ('H0JWTuDxAb4i', '9T5Zcrpa88Ec', 'shax', 1, 1798357340784, true, 1500, 1337.689106093702);
INSERT INTO public.rating_changes VALUES ('H0JWTuDxAb4i', '7LK9XLBvUK05', 'shax', 1, 1798357340784, true, 1500, 1662.310893906298);
INSERT INTO public.rating_changes VALUES ('ZxDxZYM0XQ4I', '7LK9XLBvUK05', 'shax', 2, 1798357340886, true, 1662.310893906298, 1576.688664287062);
INSERT INTO public.rating_changes VALUES ('ZxDxZYM0XQ4I', '9T5Zcrpa88Ec', 'shax', 2, 1798357340886, true, 1337.689106093702, 1423.311335712938);
INSERT INTO public.rating_changes VALUES ('nTcOYOlnpMsC', 'mEzYHXlB7NRs', 'morris3', 1, 1798357361213, true, 1500, 1662.310893906298);
INSERT INTO public.rating_changes VALUES ('nTcOYOlnpMsC', '2IKnePxNqEvz', 'morris3', 1, 1798357361213, true, 1500, 1337.689106093702);
INSERT INTO public.rating_changes VALUES ('BAKQTNxDF0lr', '2IKnePxNqEvz', 'morris3', 2, 1798357361294, true, 1337.689106093702, 1566.9398907820544);
INSERT INTO public.rating_changes VALUES ('BAKQTNxDF0lr', 'mEzYHXlB7NRs', 'morris3', 2, 1798357361294, true, 1662.310893906298, 1433.0601092179456);
INSERT INTO public.rating_changes VALUES ('cwhK2dK6Rnhl', 'mEzYHXlB7NRs', 'morris3', 3, 1798357361432, true, 1433.0601092179456, 1581.7422923279212);
INSERT INTO public.rating_changes VALUES ('cwhK2dK6Rnhl', '2IKnePxNqEvz', 'morris3', 3, 1798357361432, true, 1566.9398907820544, 1418.2577076720788);
INSERT INTO public.rating_changes VALUES ('mYbCy5wLs6Uc', '2IKnePxNqEvz', 'morris3', 4, 1798357361545, true, 1418.2577076720788, 1551.2841312736489);
INSERT INTO public.rating_changes VALUES ('mYbCy5wLs6Uc', 'mEzYHXlB7NRs', 'morris3', 4, 1798357361545, true, 1581.7422923279212, 1448.7158687263511);
INSERT INTO public.rating_changes VALUES ('bUKf2cCd7Gv9', 'mEzYHXlB7NRs', 'morris3', 5, 1798357361675, true, 1448.7158687263511, 1551.018527009011);
INSERT INTO public.rating_changes VALUES ('bUKf2cCd7Gv9', '2IKnePxNqEvz', 'morris3', 5, 1798357361675, true, 1551.2841312736489, 1448.981472990989);
INSERT INTO public.rating_changes VALUES ('IKguCY8Byo10', '2IKnePxNqEvz', 'morris3', 6, 1798357361804, true, 1448.981472990989, 1537.484591784353);
INSERT INTO public.rating_changes VALUES ('IKguCY8Byo10', 'mEzYHXlB7NRs', 'morris3', 6, 1798357361804, true, 1551.018527009011, 1462.515408215647);
INSERT INTO public.rating_changes VALUES ('XtLHoBb2qN37', 'mEzYHXlB7NRs', 'morris3', 7, 1798357361908, true, 1462.515408215647, 1535.8396807600413);
INSERT INTO public.rating_changes VALUES ('XtLHoBb2qN37', '2IKnePxNqEvz', 'morris3', 7, 1798357361908, true, 1537.484591784353, 1464.1603192399587);
INSERT INTO public.rating_changes VALUES ('5EClhvxsK8pD', '2IKnePxNqEvz', 'morris3', 8, 1798357361991, true, 1464.1603192399587, 1528.6071484692702);
INSERT INTO public.rating_changes VALUES ('5EClhvxsK8pD', 'mEzYHXlB7NRs', 'morris3', 8, 1798357361991, true, 1535.8396807600413, 1471.3928515307298);
INSERT INTO public.rating_changes VALUES ('qbLCNAxV5YXp', 'mEzYHXlB7NRs', 'morris3', 9, 1798357362096, true, 1471.3928515307298, 1527.205269731135);
INSERT INTO public.rating_changes VALUES ('qbLCNAxV5YXp', '2IKnePxNqEvz', 'morris3', 9, 1798357362096, true, 1528.6071484692702, 1472.794730268865);
INSERT INTO public.rating_changes VALUES ('GctmRFMLwzGm', '2IKnePxNqEvz', 'morris3', 10, 1798357362180, true, 1472.794730268865, 1522.8519032321753);
INSERT INTO public.rating_changes VALUES ('GctmRFMLwzGm', 'mEzYHXlB7NRs', 'morris3', 10, 1798357362180, true, 1527.205269731135, 1477.1480967678247);
INSERT INTO public.rating_changes VALUES ('mIBN7wIMNpww', 'mEzYHXlB7NRs', 'morris3', 11, 1798357362249, true, 1477.1480967678247, 1521.796706009276);
INSERT INTO public.rating_changes VALUES ('mIBN7wIMNpww', '2IKnePxNqEvz', 'morris3', 11, 1798357362249, true, 1522.8519032321753, 1478.203293990724);
INSERT INTO public.rating_changes VALUES ('THk5nDiH6E5M', '2IKnePxNqEvz', 'morris3', 12, 1798357362321, true, 1478.203293990724, 1518.949429310731);
INSERT INTO public.rating_changes VALUES ('THk5nDiH6E5M', 'mEzYHXlB7NRs', 'morris3', 12, 1798357362321, true, 1521.796706009276, 1481.050570689269);
INSERT INTO public.rating_changes VALUES ('9xXNKjbpEhJA', 'mEzYHXlB7NRs', 'morris3', 13, 1798357362404, true, 1481.050570689269, 1518.1612459864339);
INSERT INTO public.rating_changes VALUES ('9xXNKjbpEhJA', '2IKnePxNqEvz', 'morris3', 13, 1798357362404, true, 1518.949429310731, 1481.8387540135661);
INSERT INTO public.rating_changes VALUES ('izGYmezLp2W4', '2IKnePxNqEvz', 'morris3', 14, 1798357362486, true, 1481.8387540135661, 1516.1831055003456);
INSERT INTO public.rating_changes VALUES ('izGYmezLp2W4', 'mEzYHXlB7NRs', 'morris3', 14, 1798357362486, true, 1518.1612459864339, 1483.8168944996544);
INSERT INTO public.ratings VALUES ('7LK9XLBvUK05', 'morris3', 1337.689106093702, 290.31896371798047, 0.05999967537233814, 1, 1798357340573, NULL);
INSERT INTO public.ratings VALUES ('9T5Zcrpa88Ec', 'morris3', 1662.310893906298, 290.31896371798047, 0.05999967537233814, 1, 1798357340573, NULL);
INSERT INTO public.ratings VALUES ('7LK9XLBvUK05', 'shax', 1576.688664287062, 260.4887636205796, 0.059999148675621825, 2, 1798357340886, NULL);
INSERT INTO public.ratings VALUES ('9T5Zcrpa88Ec', 'shax', 1423.311335712938, 260.4887636205796, 0.059999148675621825, 2, 1798357340886, NULL);
INSERT INTO public.ratings VALUES ('2IKnePxNqEvz', 'morris3', 1516.1831055003456, 107.36755024573984, 0.060008084058670585, 14, 1798357362486, 1799722202151);
INSERT INTO public.ratings VALUES ('mEzYHXlB7NRs', 'morris3', 1483.8168944996544, 107.36755024573984, 0.06000808405867069, 14, 1798357362486, 1799722202151);
INSERT INTO public.reports VALUES ('CdKwRZTLC036', '9T5Zcrpa88Ec', 'm8WF0gFql6wX', 'abuse', 'QWJo90cLpfk4', 'Rude from the start', 1798357342784, NULL);
INSERT INTO public.reports VALUES ('wLuDFRS0xcHW', '7LK9XLBvUK05', 'sdYqMosbGmpJ', 'cheating', NULL, '', 1798357342830, NULL);
INSERT INTO public.reviews VALUES ('vNCrDnOkLMnm', 5, 5, NULL, NULL, NULL, '{"start":{"score":0,"chance":0.5,"win_in":null},"moves":[{"move":"a1","side":"white","evaluation":{"score":0,"chance":0.5,"win_in":null},"judgement":null,"better":null},{"move":"a2","side":"black","evaluation":{"score":0,"chance":0.5,"win_in":null},"judgement":null,"better":null},{"move":"b1","side":"white","evaluation":{"score":-29994,"chance":0.0,"win_in":-5},"judgement":"blunder","better":"b2"},{"move":"b2","side":"black","evaluation":{"score":29998,"chance":1.0,"win_in":1},"judgement":"blunder","better":"c1"},{"move":"c1","side":"white","evaluation":{"score":29999,"chance":1.0,"win_in":0},"judgement":null,"better":null}],"white_accuracy":53.9,"black_accuracy":50.0,"turning_point":{"move":4,"cause":"allows_mill","point":"c1","text":"Black''s b2 allows a mill at c1."}}');
INSERT INTO public.reviews VALUES ('k9FzEpNqu8Jq', 5, 1, 1798357406800, 'dFDMM9SNnHr7', '[[[["f4","b4","d2","d6","b6","d1","d7","f2","c4","e4"],-11,null],[["d6","d2","f4","b4","d3","d7","b2","f6","a4","e4"],-11,null]]]', NULL);
INSERT INTO public.seeks VALUES ('Wb84DO73ExqX', 'm8WF0gFql6wX', 'Vy21VwWcR3tx', 'untimed casual', 1798357402355, '{"id":"Wb84DO73ExqX","player":"m8WF0gFql6wX","since":1798357402355,"strengths":{"morris12":[1500,true]},"time_control":null,"rated":false,"side":"random","rating_range":null,"avoids":[]}', NULL);
INSERT INTO public.sign_in_marks VALUES ('459770d78cca52869f28ad72f73477e903a4dbcb8710782aad4e330f49961a19', 1806133342472);
INSERT INTO public.tallies VALUES ('2IKnePxNqEvz', 1798357341650, 0, 1, 0);
INSERT INTO public.tokens VALUES ('Zhr35syBeF87', '1b430be69543762900b9643e36f8ac7a6417da3c373c35dd6f529b72e1487802', '9T5Zcrpa88Ec', 'session', '', 1798357334623, 1832917334623);
INSERT INTO public.tokens VALUES ('nKJtwYcaxVlX', '037463356c00470504bfd36de8acec681bee1afa9e70f6cf8c9d53ea779c7215', '7LK9XLBvUK05', 'session', '', 1798357335052, 1832917335052);
INSERT INTO public.tokens VALUES ('DW3RAnIVHdY2', 'bb3dbae4619bd06103aae726c6204b67bda8d6dedd2f8f9d0e8b9c239ae3975a', '2IKnePxNqEvz', 'session', '', 1798357335174, 1832917335174);
INSERT INTO public.tokens VALUES ('KUKYD7VeRsaG', '0c6d36d09dea9fc6e75604304eb0ad20b37f07163527294ccad30b3570c36a46', 'EErfaDTd7Wwy', 'session', '', 1798357335238, 1832917335238);
INSERT INTO public.tokens VALUES ('XJJiRpHwZdNB', '663ac043bbcda275e5f7c6e6f10a4626f76ae6a85d795bcd2a76221c614fa19c', 'lumccAKBBgNQ', 'session', '', 1798357335251, 1832917335251);
INSERT INTO public.tokens VALUES ('jVkPOu5RoaNB', 'ced6f10888b2ec983d3a569e3244900bcedc072285496a5dabc1a691bd3eb2ae', 'ow4O8LOssUqW', 'session', '', 1798357335263, 1832917335263);
INSERT INTO public.tokens VALUES ('OmfLQbiIa1Xo', 'a4e1fe073ffd4b92fc7e11506bfa788ffc3774f608047d9bf3a1718fd4e642af', 'iHbLH9rHdc4O', 'session', '', 1798357335322, 1832917335322);
INSERT INTO public.tokens VALUES ('YcHkYVF04cd8', 'ac9fbb2b37cbdaa9746e35954f4ee82aee5500404a891a49a79fe86d29033e16', 'm8WF0gFql6wX', 'session', '', 1798357342576, 1832917342576);
INSERT INTO public.tokens VALUES ('UxGvmUJnutnP', '0d46fa289b64dbaa8924aab6f1d32f74dfef2dc176cdf07e54ae90bc651c035f', 'sdYqMosbGmpJ', 'session', '', 1798357342628, 1832917342628);
INSERT INTO public.tokens VALUES ('dlVhSMcNrDtb', 'e82708760d50098a36f5a08c1e8d4d535e776ac6fa6f0a6ceabb1a443a0adae3', 'mEzYHXlB7NRs', 'session', '', 1798357361070, 1832917361070);
INSERT INTO public.tokens VALUES ('9gxkksvCgj0z', '03d8c7c5fa904b02a51d7db4242b4008c06e0163de92cf2341f73512bbee85fc', 'EErfaDTd7Wwy', 'api', 'The club''s laptop', 1798357401666, 1829893401666);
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
