BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE blocks (
	player_id TEXT NOT NULL, 
	blocked_id TEXT NOT NULL, 
	CONSTRAINT pk_blocks PRIMARY KEY (player_id, blocked_id), 
	CONSTRAINT fk_blocks_blocked_id FOREIGN KEY(blocked_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_blocks_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "blocks" VALUES('PLSNnk9Q0421','qZX5AzwUFZoA');
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	challenger_id TEXT NOT NULL, 
	opponent_id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	initial INTEGER, 
	increment INTEGER, 
	rated BOOLEAN NOT NULL, 
	side TEXT NOT NULL, 
	rematch_of TEXT, 
	game_id TEXT, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_challenges PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('mP5XQm0G4XZm','accepted','PLSNnk9Q0421','LW4nlABCziM9','shax',10800,180,1,'white',NULL,'Frv8fgRbrbZS',1798357340505);
INSERT INTO "challenges" VALUES('HZIqAbCbSjVd','accepted','PLSNnk9Q0421','LW4nlABCziM9','shax',10800,180,1,'black','Frv8fgRbrbZS','L8R7TP5ckVtq',1798357340628);
INSERT INTO "challenges" VALUES('jvnYgIv70uiJ','accepted','LW4nlABCziM9','x3ngzxnHTxWU','morris3',NULL,NULL,0,'white',NULL,'JB8f8VV5dfjl',1798357340903);
INSERT INTO "challenges" VALUES('BJ91dfkmU6Di','withdrawn','PLSNnk9Q0421','x3ngzxnHTxWU','shax',NULL,NULL,0,'random',NULL,NULL,1798357341057);
INSERT INTO "challenges" VALUES('5Mtv6wyxm29W','declined','rbqyvrPwvWm0','x3ngzxnHTxWU','shax',NULL,NULL,0,'random',NULL,NULL,1798357341267);
INSERT INTO "challenges" VALUES('VdM1FuPQJNNK','accepted','PZQpdsTle5T3','rbqyvrPwvWm0','morris3',10800,180,1,'white',NULL,'21wivc1vyjTM',1798357360647);
INSERT INTO "challenges" VALUES('00uLVCQ7wupE','accepted','rbqyvrPwvWm0','PZQpdsTle5T3','morris3',10800,180,1,'white',NULL,'64RlQAu0sLwb',1798357360738);
INSERT INTO "challenges" VALUES('bUSJPF9F4ZWT','accepted','PZQpdsTle5T3','rbqyvrPwvWm0','morris3',10800,180,1,'white',NULL,'6jLEIXqbWK9a',1798357360859);
INSERT INTO "challenges" VALUES('zvVPkmKZoCtY','accepted','rbqyvrPwvWm0','PZQpdsTle5T3','morris3',10800,180,1,'white',NULL,'vk3LYEeDJOvV',1798357360961);
INSERT INTO "challenges" VALUES('WlBnNZQF7cXq','accepted','PZQpdsTle5T3','rbqyvrPwvWm0','morris3',10800,180,1,'white',NULL,'xigmAGox4V5K',1798357361123);
INSERT INTO "challenges" VALUES('BALez4uDQ55L','accepted','rbqyvrPwvWm0','PZQpdsTle5T3','morris3',10800,180,1,'white',NULL,'rovh6dUkM3at',1798357361353);
INSERT INTO "challenges" VALUES('3zqwfUM7OR4E','accepted','PZQpdsTle5T3','rbqyvrPwvWm0','morris3',10800,180,1,'white',NULL,'jVuhTuLfae5n',1798357361544);
INSERT INTO "challenges" VALUES('lHhLSlHX1QKf','accepted','rbqyvrPwvWm0','PZQpdsTle5T3','morris3',10800,180,1,'white',NULL,'T4ORMyWpFomC',1798357361692);
INSERT INTO "challenges" VALUES('BJ8dCEPCG7ma','accepted','PZQpdsTle5T3','rbqyvrPwvWm0','morris3',10800,180,1,'white',NULL,'bZQfQyS6RiXq',1798357361829);
INSERT INTO "challenges" VALUES('ecvWCSMNH8ov','accepted','rbqyvrPwvWm0','PZQpdsTle5T3','morris3',10800,180,1,'white',NULL,'Oc63IqXsrO5T',1798357361950);
INSERT INTO "challenges" VALUES('haKCsvyshOcx','accepted','PZQpdsTle5T3','rbqyvrPwvWm0','morris3',10800,180,1,'white',NULL,'ayYGMJydopKL',1798357362104);
INSERT INTO "challenges" VALUES('tYkbuPVMT3Ii','accepted','rbqyvrPwvWm0','PZQpdsTle5T3','morris3',10800,180,1,'white',NULL,'06UGWlMiNajI',1798357362275);
INSERT INTO "challenges" VALUES('7tO3N7nDvQZQ','accepted','PZQpdsTle5T3','rbqyvrPwvWm0','morris3',10800,180,1,'white',NULL,'ZGGfWIFJfZip',1798357362440);
INSERT INTO "challenges" VALUES('SAuQhdftfPlZ','accepted','rbqyvrPwvWm0','PZQpdsTle5T3','morris3',10800,180,1,'white',NULL,'22S5CJe4exbN',1798357362582);
INSERT INTO "challenges" VALUES('kgffKy75sz9l','accepted','PLSNnk9Q0421','LW4nlABCziM9','shax',10800,180,1,'white',NULL,'AMSk2bxJpEMr',1798357401149);
INSERT INTO "challenges" VALUES('NeuiE7yk3kcU','open','rbqyvrPwvWm0','PZQpdsTle5T3','morris6',NULL,NULL,0,'black',NULL,NULL,1798357401734);
CREATE TABLE chat_lines (
	id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	phrase TEXT, 
	sent_at BIGINT NOT NULL, 
	CONSTRAINT pk_chat_lines PRIMARY KEY (id), 
	CONSTRAINT fk_chat_lines_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "chat_lines" VALUES('pvX9wVLUBBpF','pI53iauKkIM2','rbqyvrPwvWm0','Ciyaar wanaagsan, saaxiib! ''é'' <b> 🙂',NULL,1798357338323);
INSERT INTO "chat_lines" VALUES('3B3mLEY1C9SL','pI53iauKkIM2','X4UQiOMynpNe','Good game','good_game',1798357338333);
INSERT INTO "chat_lines" VALUES('YNAY6AIyFgfS','ufT6Iv0KrmOs','qZX5AzwUFZoA','You''re too slow',NULL,1798357343193);
CREATE TABLE crowds (
	node_id TEXT NOT NULL, 
	data TEXT NOT NULL, 
	CONSTRAINT pk_crowds PRIMARY KEY (node_id)
);
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (game_id, seq)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('06UGWlMiNajI',0,'{"type":"created","at":1798357362323,"variant":"morris3","source":"challenge","white":"rbqyvrPwvWm0","black":"PZQpdsTle5T3","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('06UGWlMiNajI',1,'{"type":"moved","at":1798357362364,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('06UGWlMiNajI',2,'{"type":"moved","at":1798357362376,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('06UGWlMiNajI',3,'{"type":"ended","at":1798357362394,"winner":"white","reason":"resignation","clock":[10799982,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('09GrnIYEmH8B',0,'{"type":"created","at":1798357363000,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('09GrnIYEmH8B',1,'{"type":"ended","at":1798357363012,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('1Q1qkJnsE9Y4',0,'{"type":"created","at":1798357362900,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('1Q1qkJnsE9Y4',1,'{"type":"ended","at":1798357362918,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('21wivc1vyjTM',0,'{"type":"created","at":1798357360669,"variant":"morris3","source":"challenge","white":"PZQpdsTle5T3","black":"rbqyvrPwvWm0","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('21wivc1vyjTM',1,'{"type":"moved","at":1798357360701,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('21wivc1vyjTM',2,'{"type":"moved","at":1798357360708,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('21wivc1vyjTM',3,'{"type":"ended","at":1798357360716,"winner":"white","reason":"resignation","clock":[10799992,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('22S5CJe4exbN',0,'{"type":"created","at":1798357362606,"variant":"morris3","source":"challenge","white":"rbqyvrPwvWm0","black":"PZQpdsTle5T3","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('22S5CJe4exbN',1,'{"type":"moved","at":1798357362644,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('22S5CJe4exbN',2,'{"type":"moved","at":1798357362648,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('22S5CJe4exbN',3,'{"type":"ended","at":1798357362660,"winner":"white","reason":"resignation","clock":[10799988,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('24m9j7NLcufM',0,'{"type":"created","at":1798357363502,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('24m9j7NLcufM',1,'{"type":"ended","at":1798357363513,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('3ncywOAfd5xV',0,'{"type":"created","at":1798357363078,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('3ncywOAfd5xV',1,'{"type":"ended","at":1798357363095,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('4XOUX4q7ZNy2',0,'{"type":"created","at":1798357362977,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('4XOUX4q7ZNy2',1,'{"type":"ended","at":1798357362993,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('5h2AQDfkzIxH',0,'{"type":"created","at":1798357363303,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('5h2AQDfkzIxH',1,'{"type":"ended","at":1798357363313,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('5p5YXSrbR25P',0,'{"type":"created","at":1798357335109,"variant":"shax","source":"friend","white":"f1jmVWyo21u5","time_control":{"initial":150,"increment":0}}');
INSERT INTO "events" VALUES('5p5YXSrbR25P',1,'{"type":"joined","at":1798357335143,"side":"black","player":"LxVgXBqE6XmQ"}');
INSERT INTO "events" VALUES('5p5YXSrbR25P',2,'{"type":"moved","at":1798357335176,"move":"d6","clock":[150000,150000,null,1000,1000]}');
INSERT INTO "events" VALUES('5p5YXSrbR25P',3,'{"type":"moved","at":1798357335181,"move":"f4","clock":[150000,150000,"white",1000,1000]}');
INSERT INTO "events" VALUES('5p5YXSrbR25P',4,'{"type":"ended","at":1798357354149,"winner":"white","reason":"abandoned","clock":[131032,150000,null,1000,1000],"quitter":"black"}');
INSERT INTO "events" VALUES('64RlQAu0sLwb',0,'{"type":"created","at":1798357360767,"variant":"morris3","source":"challenge","white":"rbqyvrPwvWm0","black":"PZQpdsTle5T3","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('64RlQAu0sLwb',1,'{"type":"moved","at":1798357360797,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('64RlQAu0sLwb',2,'{"type":"moved","at":1798357360804,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('64RlQAu0sLwb',3,'{"type":"ended","at":1798357360812,"winner":"white","reason":"resignation","clock":[10799992,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('6jLEIXqbWK9a',0,'{"type":"created","at":1798357360890,"variant":"morris3","source":"challenge","white":"PZQpdsTle5T3","black":"rbqyvrPwvWm0","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('6jLEIXqbWK9a',1,'{"type":"moved","at":1798357360917,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('6jLEIXqbWK9a',2,'{"type":"moved","at":1798357360920,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('6jLEIXqbWK9a',3,'{"type":"ended","at":1798357360928,"winner":"white","reason":"resignation","clock":[10799992,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('7nGnTa8eL45V',0,'{"type":"created","at":1798357354165,"variant":"morris12","source":"friend","white":"PLSNnk9Q0421","time_control":{"initial":10800,"increment":180}}');
INSERT INTO "events" VALUES('7nGnTa8eL45V',1,'{"type":"joined","at":1798357354188,"side":"black","player":"X4UQiOMynpNe"}');
INSERT INTO "events" VALUES('7nGnTa8eL45V',2,'{"type":"moved","at":1798357354212,"move":"d6","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('7nGnTa8eL45V',3,'{"type":"moved","at":1798357354216,"move":"f4","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('7nGnTa8eL45V',4,'{"type":"time_returned","at":1798357357156,"clock":[10809990,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('7nGnTa8eL45V',5,'{"type":"moved","at":1798357357156,"move":"b4","clock":[10989990,10800000,"black",1000,1000]}');
INSERT INTO "events" VALUES('7nGnTa8eL45V',6,'{"type":"ended","at":1798357357164,"winner":"white","reason":"resignation","clock":[10989990,10799992,null,1000,1000]}');
INSERT INTO "events" VALUES('8T5zEnhQmez4',0,'{"type":"created","at":1798357363228,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('8T5zEnhQmez4',1,'{"type":"ended","at":1798357363238,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('9X6840CcybLh',0,'{"type":"created","at":1798357362836,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('9X6840CcybLh',1,'{"type":"ended","at":1798357362855,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('9zjxZ3XiNShs',0,'{"type":"created","at":1798357348575,"variant":"shax","source":"import"}');
INSERT INTO "events" VALUES('9zjxZ3XiNShs',1,'{"type":"moved","at":1798357348575,"move":"d6","clock":[300000,300000,null,1000,1000]}');
INSERT INTO "events" VALUES('9zjxZ3XiNShs',2,'{"type":"moved","at":1798357348575,"move":"f4","clock":[300000,298000,null,1000,1000]}');
INSERT INTO "events" VALUES('9zjxZ3XiNShs',3,'{"type":"moved","at":1798357348575,"move":"b4","clock":[281000,298000,null,1000,1000]}');
INSERT INTO "events" VALUES('9zjxZ3XiNShs',4,'{"type":"moved","at":1798357348575,"move":"d2","clock":[281000,290000,null,1000,1000]}');
INSERT INTO "events" VALUES('9zjxZ3XiNShs',5,'{"type":"ended","at":1798357348575,"winner":"black","reason":"recorded","clock":[281000,290000,null,1000,1000]}');
INSERT INTO "events" VALUES('ADcG4CG48QMd',0,'{"type":"created","at":1798357338792,"variant":"morris12","source":"self","white":"X4UQiOMynpNe","black":"X4UQiOMynpNe","position":"WBW/BWB/WBB/WBBBWW/WBW/WBB/BW. w 0 0 - - 10"}');
INSERT INTO "events" VALUES('ADcG4CG48QMd',1,'{"type":"moved","at":1798357338809,"move":"g4-g1"}');
INSERT INTO "events" VALUES('ADcG4CG48QMd',2,'{"type":"ended","at":1798357338809,"winner":"white","reason":"blocked"}');
INSERT INTO "events" VALUES('AF8gxF24Uy2n',0,'{"type":"created","at":1798357363208,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('AF8gxF24Uy2n',1,'{"type":"ended","at":1798357363219,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('AMSk2bxJpEMr',0,'{"type":"created","at":1798357401162,"variant":"shax","source":"challenge","white":"PLSNnk9Q0421","black":"LW4nlABCziM9","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('AMSk2bxJpEMr',1,'{"type":"moved","at":1798357401175,"move":"d6","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('AMSk2bxJpEMr',2,'{"type":"moved","at":1798357401178,"move":"f4","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('AMSk2bxJpEMr',3,'{"type":"moved","at":1798357401180,"move":"b4","clock":[10979998,10800000,"black",1000,1000]}');
INSERT INTO "events" VALUES('AMSk2bxJpEMr',4,'{"type":"moved","at":1798357401182,"move":"d2","clock":[10979998,10979998,"white",1000,1000]}');
INSERT INTO "events" VALUES('Aj5fo1kaAZlT',0,'{"type":"created","at":1798357338699,"variant":"morris6","source":"self","white":"X4UQiOMynpNe","black":"X4UQiOMynpNe","position":"BW./..W/WWBW/BWB/B.B b 0 0 - - 49"}');
INSERT INTO "events" VALUES('Aj5fo1kaAZlT',1,'{"type":"moved","at":1798357338727,"move":"a1-c1"}');
INSERT INTO "events" VALUES('Aj5fo1kaAZlT',2,'{"type":"ended","at":1798357338727,"winner":null,"reason":"move_limit"}');
INSERT INTO "events" VALUES('AqTqiilS7y6U',0,'{"type":"created","at":1798357363380,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('AqTqiilS7y6U',1,'{"type":"ended","at":1798357363389,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('B038JyDbArXT',0,'{"type":"created","at":1798357363284,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('B038JyDbArXT',1,'{"type":"ended","at":1798357363293,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('B6raAi1uR19z',0,'{"type":"created","at":1798357362860,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('B6raAi1uR19z',1,'{"type":"ended","at":1798357362889,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('BEPQjIwQecxF',0,'{"type":"created","at":1798357362776,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('BEPQjIwQecxF',1,'{"type":"ended","at":1798357362797,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('BHm2xoPsliG7',0,'{"type":"created","at":1798357362716,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('BHm2xoPsliG7',1,'{"type":"ended","at":1798357362735,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('FBeL741nxJAf',0,'{"type":"created","at":1798357362695,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('FBeL741nxJAf',1,'{"type":"ended","at":1798357362707,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('FmsFpPuBaHpB',0,'{"type":"created","at":1798357362805,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('FmsFpPuBaHpB',1,'{"type":"ended","at":1798357362829,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('Frv8fgRbrbZS',0,'{"type":"created","at":1798357340528,"variant":"shax","source":"challenge","white":"PLSNnk9Q0421","black":"LW4nlABCziM9","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('Frv8fgRbrbZS',1,'{"type":"moved","at":1798357340559,"move":"d6","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('Frv8fgRbrbZS',2,'{"type":"moved","at":1798357340562,"move":"f4","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('Frv8fgRbrbZS',3,'{"type":"moved","at":1798357340572,"move":"b4","clock":[10980000,10800000,"black",1000,1000]}');
INSERT INTO "events" VALUES('Frv8fgRbrbZS',4,'{"type":"ended","at":1798357340587,"winner":"black","reason":"resignation","clock":[10980000,10799985,null,1000,1000]}');
INSERT INTO "events" VALUES('JB8f8VV5dfjl',0,'{"type":"created","at":1798357340937,"variant":"morris3","source":"challenge","white":"LW4nlABCziM9","black":"x3ngzxnHTxWU"}');
INSERT INTO "events" VALUES('JB8f8VV5dfjl',1,'{"type":"moved","at":1798357340985,"move":"a1"}');
INSERT INTO "events" VALUES('JB8f8VV5dfjl',2,'{"type":"moved","at":1798357341005,"move":"a2"}');
INSERT INTO "events" VALUES('JB8f8VV5dfjl',3,'{"type":"moved","at":1798357341019,"move":"b1"}');
INSERT INTO "events" VALUES('JB8f8VV5dfjl',4,'{"type":"moved","at":1798357341025,"move":"b2"}');
INSERT INTO "events" VALUES('JB8f8VV5dfjl',5,'{"type":"moved","at":1798357341035,"move":"c1"}');
INSERT INTO "events" VALUES('JB8f8VV5dfjl',6,'{"type":"ended","at":1798357341035,"winner":"white","reason":"mill"}');
INSERT INTO "events" VALUES('KRS9ovXtnU4j',0,'{"type":"created","at":1798357363464,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('KRS9ovXtnU4j',1,'{"type":"ended","at":1798357363473,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('L8R7TP5ckVtq',0,'{"type":"created","at":1798357340678,"variant":"shax","source":"challenge","white":"LW4nlABCziM9","black":"PLSNnk9Q0421","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('L8R7TP5ckVtq',1,'{"type":"moved","at":1798357340721,"move":"d6","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('L8R7TP5ckVtq',2,'{"type":"moved","at":1798357340728,"move":"f4","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('L8R7TP5ckVtq',3,'{"type":"offered","at":1798357340736,"kind":"draw","side":"white"}');
INSERT INTO "events" VALUES('L8R7TP5ckVtq',4,'{"type":"ended","at":1798357340746,"winner":null,"reason":"agreement","clock":[10799982,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('LN3HMC17Uyj1',0,'{"type":"created","at":1798357401234,"variant":"shax","source":"computer","white":"X4UQiOMynpNe","black":"computer","level":2}');
INSERT INTO "events" VALUES('LN3HMC17Uyj1',1,'{"type":"moved","at":1798357401240,"move":"d6"}');
INSERT INTO "events" VALUES('LN3HMC17Uyj1',2,'{"type":"moved","at":1798357401693,"move":"g4"}');
INSERT INTO "events" VALUES('LTvzAavpO6IO',0,'{"type":"created","at":1798357362929,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('LTvzAavpO6IO',1,'{"type":"ended","at":1798357362963,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('NqA5LQwSX90Q',0,'{"type":"created","at":1798357347313,"variant":"morris9","source":"computer","white":"X4UQiOMynpNe","black":"computer","level":1}');
INSERT INTO "events" VALUES('NqA5LQwSX90Q',1,'{"type":"moved","at":1798357347627,"move":"d6"}');
INSERT INTO "events" VALUES('NqA5LQwSX90Q',2,'{"type":"moved","at":1798357348095,"move":"b2"}');
INSERT INTO "events" VALUES('NqA5LQwSX90Q',3,'{"type":"took_back","at":1798357348100,"count":2,"position":".../.../.../....../.../.../... w 9 9 - - 0"}');
INSERT INTO "events" VALUES('NqA5LQwSX90Q',4,'{"type":"moved","at":1798357348104,"move":"f4"}');
INSERT INTO "events" VALUES('NqA5LQwSX90Q',5,'{"type":"moved","at":1798357348558,"move":"d6"}');
INSERT INTO "events" VALUES('NqA5LQwSX90Q',6,'{"type":"ended","at":1798357348564,"winner":"black","reason":"resignation"}');
INSERT INTO "events" VALUES('Oc63IqXsrO5T',0,'{"type":"created","at":1798357361980,"variant":"morris3","source":"challenge","white":"rbqyvrPwvWm0","black":"PZQpdsTle5T3","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('Oc63IqXsrO5T',1,'{"type":"moved","at":1798357362027,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('Oc63IqXsrO5T',2,'{"type":"moved","at":1798357362033,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('Oc63IqXsrO5T',3,'{"type":"ended","at":1798357362040,"winner":"white","reason":"resignation","clock":[10799993,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('PguCT6HYCPj7',0,'{"type":"created","at":1798357348574,"variant":"morris9","source":"import"}');
INSERT INTO "events" VALUES('PguCT6HYCPj7',1,'{"type":"moved","at":1798357348574,"move":"a1"}');
INSERT INTO "events" VALUES('PguCT6HYCPj7',2,'{"type":"moved","at":1798357348574,"move":"a4"}');
INSERT INTO "events" VALUES('PguCT6HYCPj7',3,'{"type":"moved","at":1798357348574,"move":"d1"}');
INSERT INTO "events" VALUES('PguCT6HYCPj7',4,'{"type":"ended","at":1798357348574,"winner":null,"reason":"unfinished"}');
INSERT INTO "events" VALUES('RDsyaJAQ0pAO',0,'{"type":"created","at":1798357401221,"variant":"morris12","source":"self","white":"X4UQiOMynpNe","black":"X4UQiOMynpNe"}');
INSERT INTO "events" VALUES('RDsyaJAQ0pAO',1,'{"type":"moved","at":1798357401226,"move":"d6"}');
INSERT INTO "events" VALUES('RDsyaJAQ0pAO',2,'{"type":"moved","at":1798357401228,"move":"f4"}');
INSERT INTO "events" VALUES('RDsyaJAQ0pAO',3,'{"type":"moved","at":1798357401229,"move":"b4"}');
INSERT INTO "events" VALUES('T4ORMyWpFomC',0,'{"type":"created","at":1798357361723,"variant":"morris3","source":"challenge","white":"rbqyvrPwvWm0","black":"PZQpdsTle5T3","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('T4ORMyWpFomC',1,'{"type":"moved","at":1798357361759,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('T4ORMyWpFomC',2,'{"type":"moved","at":1798357361768,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('T4ORMyWpFomC',3,'{"type":"ended","at":1798357361776,"winner":"white","reason":"resignation","clock":[10799992,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('TenoA6i8Upwo',0,'{"type":"created","at":1798357362749,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('TenoA6i8Upwo',1,'{"type":"ended","at":1798357362762,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('VEQDPbTHTuTZ',0,'{"type":"created","at":1798357363445,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('VEQDPbTHTuTZ',1,'{"type":"ended","at":1798357363456,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('WU8kRvEuTrwI',0,'{"type":"created","at":1798357363548,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('WU8kRvEuTrwI',1,'{"type":"ended","at":1798357363558,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('WqAhf8OXYw30',0,'{"type":"created","at":1798357363483,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('WqAhf8OXYw30',1,'{"type":"ended","at":1798357363493,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('XIL3YSlkT9Td',0,'{"type":"created","at":1798357338747,"variant":"morris12","source":"self","white":"X4UQiOMynpNe","black":"X4UQiOMynpNe","position":"WWB/WBB/BBW/WWBBWB/WWB/BWW/B.W b 0 1 - - 0"}');
INSERT INTO "events" VALUES('XIL3YSlkT9Td',1,'{"type":"moved","at":1798357338771,"move":"d1"}');
INSERT INTO "events" VALUES('XIL3YSlkT9Td',2,'{"type":"ended","at":1798357338771,"winner":null,"reason":"full_board"}');
INSERT INTO "events" VALUES('Xvx3hL7Ie6Sz',0,'{"type":"created","at":1798357363417,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('Xvx3hL7Ie6Sz',1,'{"type":"ended","at":1798357363438,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('ZGGfWIFJfZip',0,'{"type":"created","at":1798357362475,"variant":"morris3","source":"challenge","white":"PZQpdsTle5T3","black":"rbqyvrPwvWm0","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('ZGGfWIFJfZip',1,'{"type":"moved","at":1798357362516,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('ZGGfWIFJfZip',2,'{"type":"moved","at":1798357362526,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('ZGGfWIFJfZip',3,'{"type":"ended","at":1798357362534,"winner":"white","reason":"resignation","clock":[10799992,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('ayYGMJydopKL',0,'{"type":"created","at":1798357362155,"variant":"morris3","source":"challenge","white":"PZQpdsTle5T3","black":"rbqyvrPwvWm0","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('ayYGMJydopKL',1,'{"type":"moved","at":1798357362196,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('ayYGMJydopKL',2,'{"type":"moved","at":1798357362207,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('ayYGMJydopKL',3,'{"type":"ended","at":1798357362215,"winner":"white","reason":"resignation","clock":[10799992,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('bZQfQyS6RiXq',0,'{"type":"created","at":1798357361860,"variant":"morris3","source":"challenge","white":"PZQpdsTle5T3","black":"rbqyvrPwvWm0","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('bZQfQyS6RiXq',1,'{"type":"moved","at":1798357361899,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('bZQfQyS6RiXq',2,'{"type":"moved","at":1798357361907,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('bZQfQyS6RiXq',3,'{"type":"ended","at":1798357361915,"winner":"white","reason":"resignation","clock":[10799992,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('bldlJY99SDum',0,'{"type":"created","at":1798357357257,"variant":"morris9","source":"friend","white":"X4UQiOMynpNe","time_control":{"initial":2,"increment":0}}');
INSERT INTO "events" VALUES('bldlJY99SDum',1,'{"type":"joined","at":1798357357275,"side":"black","player":"LW4nlABCziM9"}');
INSERT INTO "events" VALUES('bldlJY99SDum',2,'{"type":"moved","at":1798357357297,"move":"d6","clock":[2000,2000,null,1000,1000]}');
INSERT INTO "events" VALUES('bldlJY99SDum',3,'{"type":"moved","at":1798357357300,"move":"f4","clock":[2000,2000,"white",1000,1000]}');
INSERT INTO "events" VALUES('bldlJY99SDum',4,'{"type":"ended","at":1798357360552,"winner":"black","reason":"timeout","clock":[0,2000,null,1000,1000]}');
INSERT INTO "events" VALUES('btg8TO9qVc12',0,'{"type":"created","at":1798357363051,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('btg8TO9qVc12',1,'{"type":"ended","at":1798357363071,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('e28UVzl3funu',0,'{"type":"created","at":1798357363247,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('e28UVzl3funu',1,'{"type":"ended","at":1798357363258,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('e5ZkmfMJRQcm',0,'{"type":"created","at":1798357363268,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('e5ZkmfMJRQcm',1,'{"type":"ended","at":1798357363275,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('eJW9RJVLkBu6',0,'{"type":"created","at":1798357338903,"variant":"shax-traditional","source":"friend","white":"X4UQiOMynpNe"}');
INSERT INTO "events" VALUES('eJW9RJVLkBu6',1,'{"type":"joined","at":1798357338951,"side":"black","player":"LW4nlABCziM9"}');
INSERT INTO "events" VALUES('eJW9RJVLkBu6',2,'{"type":"ended","at":1798357339152,"winner":null,"reason":"aborted","quitter":"white"}');
INSERT INTO "events" VALUES('ekQzm2SXky0e',0,'{"type":"created","at":1798357340456,"variant":"morris6","source":"seek","white":"LW4nlABCziM9","black":"X4UQiOMynpNe"}');
INSERT INTO "events" VALUES('ekQzm2SXky0e',1,'{"type":"moved","at":1798357340479,"move":"a1"}');
INSERT INTO "events" VALUES('ekQzm2SXky0e',2,'{"type":"moved","at":1798357340486,"move":"a3"}');
INSERT INTO "events" VALUES('ekQzm2SXky0e',3,'{"type":"ended","at":1798357340488,"winner":"white","reason":"resignation"}');
INSERT INTO "events" VALUES('hDZyTvd0PTF8',0,'{"type":"created","at":1798357363398,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('hDZyTvd0PTF8',1,'{"type":"ended","at":1798357363407,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('hGPfPFEShhUb',0,'{"type":"created","at":1798357342248,"variant":"morris6","source":"friend","white":"mO84QtnVLRgB"}');
INSERT INTO "events" VALUES('hGPfPFEShhUb',1,'{"type":"joined","at":1798357342271,"side":"black","player":"LW4nlABCziM9"}');
INSERT INTO "events" VALUES('hGPfPFEShhUb',2,'{"type":"moved","at":1798357342289,"move":"a1"}');
INSERT INTO "events" VALUES('hGPfPFEShhUb',3,'{"type":"moved","at":1798357342297,"move":"a3"}');
INSERT INTO "events" VALUES('hGPfPFEShhUb',4,'{"type":"ended","at":1798357342838,"winner":"black","reason":"resignation"}');
INSERT INTO "events" VALUES('iIIWGnxytnoV',0,'{"type":"created","at":1798357363023,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('iIIWGnxytnoV',1,'{"type":"ended","at":1798357363041,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('jK7HwQ2POW48',0,'{"type":"created","at":1798357363524,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('jK7HwQ2POW48',1,'{"type":"ended","at":1798357363534,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('jVuhTuLfae5n',0,'{"type":"created","at":1798357361592,"variant":"morris3","source":"challenge","white":"PZQpdsTle5T3","black":"rbqyvrPwvWm0","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('jVuhTuLfae5n',1,'{"type":"moved","at":1798357361636,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('jVuhTuLfae5n',2,'{"type":"moved","at":1798357361647,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('jVuhTuLfae5n',3,'{"type":"ended","at":1798357361656,"winner":"white","reason":"resignation","clock":[10799991,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('mETThtQ4FW3i',0,'{"type":"created","at":1798357363100,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('mETThtQ4FW3i',1,'{"type":"ended","at":1798357363118,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('mclvbpDWwKcV',0,'{"type":"created","at":1798357363321,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('mclvbpDWwKcV',1,'{"type":"ended","at":1798357363335,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('o1mSXmjorVw8',0,'{"type":"created","at":1798357363362,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('o1mSXmjorVw8',1,'{"type":"ended","at":1798357363371,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('oKbR4yM2VGij',0,'{"type":"created","at":1798357363125,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('oKbR4yM2VGij',1,'{"type":"ended","at":1798357363153,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('pI53iauKkIM2',0,'{"type":"created","at":1798357338115,"variant":"morris9","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('pI53iauKkIM2',1,'{"type":"joined","at":1798357338149,"side":"black","player":"X4UQiOMynpNe"}');
INSERT INTO "events" VALUES('pI53iauKkIM2',2,'{"type":"moved","at":1798357338201,"move":"d6"}');
INSERT INTO "events" VALUES('pI53iauKkIM2',3,'{"type":"moved","at":1798357338214,"move":"a1"}');
INSERT INTO "events" VALUES('pI53iauKkIM2',4,'{"type":"moved","at":1798357338217,"move":"b6"}');
INSERT INTO "events" VALUES('pI53iauKkIM2',5,'{"type":"moved","at":1798357338230,"move":"a4"}');
INSERT INTO "events" VALUES('pI53iauKkIM2',6,'{"type":"moved","at":1798357338284,"move":"f6xa4"}');
INSERT INTO "events" VALUES('pI53iauKkIM2',7,'{"type":"offered","at":1798357338295,"kind":"takeback","side":"white"}');
INSERT INTO "events" VALUES('pI53iauKkIM2',8,'{"type":"took_back","at":1798357338301,"count":1,"position":".../WW./.../B...../.../.../B.. w 7 7 - - 0"}');
INSERT INTO "events" VALUES('pI53iauKkIM2',9,'{"type":"offered","at":1798357338304,"kind":"draw","side":"black"}');
INSERT INTO "events" VALUES('pI53iauKkIM2',10,'{"type":"declined","at":1798357338311,"kind":"draw","side":"white"}');
INSERT INTO "events" VALUES('pI53iauKkIM2',11,'{"type":"moved","at":1798357338359,"move":"f6xa1"}');
INSERT INTO "events" VALUES('pI53iauKkIM2',12,'{"type":"offered","at":1798357338368,"kind":"draw","side":"white"}');
INSERT INTO "events" VALUES('pI53iauKkIM2',13,'{"type":"ended","at":1798357338371,"winner":null,"reason":"agreement"}');
INSERT INTO "events" VALUES('r03jId2iM8HO',0,'{"type":"created","at":1798357338829,"variant":"shax","source":"self","white":"X4UQiOMynpNe","black":"X4UQiOMynpNe","position":"WBW/.BW/BWB/WBWWWB/BWB/WBB/BWW b 0 1 - - 0"}');
INSERT INTO "events" VALUES('r03jId2iM8HO',1,'{"type":"moved","at":1798357338847,"move":"b6"}');
INSERT INTO "events" VALUES('r03jId2iM8HO',2,'{"type":"ended","at":1798357338847,"winner":null,"reason":"no_jare"}');
INSERT INTO "events" VALUES('rovh6dUkM3at',0,'{"type":"created","at":1798357361417,"variant":"morris3","source":"challenge","white":"rbqyvrPwvWm0","black":"PZQpdsTle5T3","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('rovh6dUkM3at',1,'{"type":"moved","at":1798357361479,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('rovh6dUkM3at',2,'{"type":"moved","at":1798357361483,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('rovh6dUkM3at',3,'{"type":"ended","at":1798357361497,"winner":"white","reason":"resignation","clock":[10799986,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('u2KYd3i8WQTs',0,'{"type":"created","at":1798357401188,"variant":"morris3","source":"friend","white":"X4UQiOMynpNe"}');
INSERT INTO "events" VALUES('u2KYd3i8WQTs',1,'{"type":"joined","at":1798357401197,"side":"black","player":"LW4nlABCziM9"}');
INSERT INTO "events" VALUES('u2KYd3i8WQTs',2,'{"type":"moved","at":1798357401208,"move":"a1"}');
INSERT INTO "events" VALUES('u2KYd3i8WQTs',3,'{"type":"moved","at":1798357401210,"move":"a2"}');
INSERT INTO "events" VALUES('u2KYd3i8WQTs',4,'{"type":"moved","at":1798357401212,"move":"b1"}');
INSERT INTO "events" VALUES('u2KYd3i8WQTs',5,'{"type":"moved","at":1798357401214,"move":"b2"}');
INSERT INTO "events" VALUES('u2KYd3i8WQTs',6,'{"type":"offered","at":1798357401215,"kind":"draw","side":"black"}');
INSERT INTO "events" VALUES('uNTsQsgbodqw',0,'{"type":"created","at":1798357363345,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('uNTsQsgbodqw',1,'{"type":"ended","at":1798357363353,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('ufT6Iv0KrmOs',0,'{"type":"created","at":1798357343112,"variant":"shax","source":"friend","white":"PLSNnk9Q0421"}');
INSERT INTO "events" VALUES('ufT6Iv0KrmOs',1,'{"type":"joined","at":1798357343139,"side":"black","player":"qZX5AzwUFZoA"}');
INSERT INTO "events" VALUES('ufT6Iv0KrmOs',2,'{"type":"moved","at":1798357343182,"move":"d6"}');
INSERT INTO "events" VALUES('ufT6Iv0KrmOs',3,'{"type":"moved","at":1798357343186,"move":"f4"}');
INSERT INTO "events" VALUES('ufT6Iv0KrmOs',4,'{"type":"ended","at":1798357344994,"winner":"white","reason":"resignation"}');
INSERT INTO "events" VALUES('vLSDCK6lALnn',0,'{"type":"created","at":1798357363575,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('vLSDCK6lALnn',1,'{"type":"ended","at":1798357363581,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('vk3LYEeDJOvV',0,'{"type":"created","at":1798357360987,"variant":"morris3","source":"challenge","white":"rbqyvrPwvWm0","black":"PZQpdsTle5T3","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('vk3LYEeDJOvV',1,'{"type":"moved","at":1798357361038,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('vk3LYEeDJOvV',2,'{"type":"moved","at":1798357361048,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('vk3LYEeDJOvV',3,'{"type":"ended","at":1798357361067,"winner":"white","reason":"resignation","clock":[10799981,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('vy2InextQiqH',0,'{"type":"created","at":1798357338641,"variant":"morris3","source":"self","white":"X4UQiOMynpNe","black":"X4UQiOMynpNe","position":".BB/.W./W.W b 0 1 - - 0"}');
INSERT INTO "events" VALUES('vy2InextQiqH',1,'{"type":"moved","at":1798357338648,"move":"a3"}');
INSERT INTO "events" VALUES('vy2InextQiqH',2,'{"type":"ended","at":1798357338648,"winner":"black","reason":"mill"}');
INSERT INTO "events" VALUES('xCZskHugUCX7',0,'{"type":"created","at":1798357338865,"variant":"morris12","source":"self","white":"X4UQiOMynpNe","black":"X4UQiOMynpNe","position":".../.../.BW/...WW./BB./.../... w 0 0 - - 9"}');
INSERT INTO "events" VALUES('xCZskHugUCX7',1,'{"type":"moved","at":1798357338883,"move":"e4-a4"}');
INSERT INTO "events" VALUES('xCZskHugUCX7',2,'{"type":"ended","at":1798357338883,"winner":null,"reason":"three_piece_limit"}');
INSERT INTO "events" VALUES('xigmAGox4V5K',0,'{"type":"created","at":1798357361179,"variant":"morris3","source":"challenge","white":"PZQpdsTle5T3","black":"rbqyvrPwvWm0","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('xigmAGox4V5K',1,'{"type":"moved","at":1798357361238,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('xigmAGox4V5K',2,'{"type":"moved","at":1798357361249,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('xigmAGox4V5K',3,'{"type":"ended","at":1798357361276,"winner":"white","reason":"resignation","clock":[10799973,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('xmpZgJEIwMQV',0,'{"type":"created","at":1798357338662,"variant":"shax","source":"self","white":"X4UQiOMynpNe","black":"X4UQiOMynpNe","position":"..W/W.W/..B/.....W/WWW/B.W/BW. w 0 0 - - 3"}');
INSERT INTO "events" VALUES('xmpZgJEIwMQV',1,'{"type":"moved","at":1798357338679,"move":"f2-d2xb2"}');
INSERT INTO "events" VALUES('xmpZgJEIwMQV',2,'{"type":"ended","at":1798357338679,"winner":"white","reason":"two_pieces"}');
INSERT INTO "events" VALUES('yrdu2lZZHPGU',0,'{"type":"created","at":1798357401718,"variant":"morris9","source":"friend","white":"f1jmVWyo21u5","time_control":{"initial":10800,"increment":180}}');
INSERT INTO "events" VALUES('zC8kJhPD1Cu4',0,'{"type":"created","at":1798357363162,"variant":"morris3","source":"friend","white":"rbqyvrPwvWm0"}');
INSERT INTO "events" VALUES('zC8kJhPD1Cu4',1,'{"type":"ended","at":1798357363199,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('zqVRPs9MeZtg',0,'{"type":"created","at":1798357339389,"variant":"morris3","source":"seek","white":"PLSNnk9Q0421","black":"LW4nlABCziM9","time_control":{"initial":600,"increment":5},"rated":true}');
INSERT INTO "events" VALUES('zqVRPs9MeZtg',1,'{"type":"moved","at":1798357340374,"move":"a1","clock":[600000,600000,null,1000,1000]}');
INSERT INTO "events" VALUES('zqVRPs9MeZtg',2,'{"type":"moved","at":1798357340379,"move":"a2","clock":[600000,600000,"white",1000,1000]}');
INSERT INTO "events" VALUES('zqVRPs9MeZtg',3,'{"type":"moved","at":1798357340387,"move":"b1","clock":[605000,600000,"black",1000,1000]}');
INSERT INTO "events" VALUES('zqVRPs9MeZtg',4,'{"type":"moved","at":1798357340391,"move":"b2","clock":[605000,605000,"white",1000,1000]}');
INSERT INTO "events" VALUES('zqVRPs9MeZtg',5,'{"type":"moved","at":1798357340396,"move":"c1","clock":[610000,605000,null,1000,1000]}');
INSERT INTO "events" VALUES('zqVRPs9MeZtg',6,'{"type":"ended","at":1798357340396,"winner":"white","reason":"mill","clock":[610000,605000,null,1000,1000]}');
CREATE TABLE games (
	id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	source TEXT NOT NULL, 
	status TEXT NOT NULL, 
	white_id TEXT, 
	black_id TEXT, 
	level INTEGER, 
	rated BOOLEAN NOT NULL, 
	initial INTEGER, 
	increment INTEGER, 
	created_at BIGINT NOT NULL, 
	ended_at BIGINT, 
	check_at BIGINT, 
	position TEXT NOT NULL, 
	move_count INTEGER NOT NULL, 
	winner TEXT, 
	reason TEXT, 
	quitter_id TEXT, 
	rematch_of TEXT, 
	importer_id TEXT, 
	tags TEXT, 
	CONSTRAINT pk_games PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('5p5YXSrbR25P','shax','friend','ended','f1jmVWyo21u5','LxVgXBqE6XmQ',NULL,0,150,0,1798357335109,1798357354149,NULL,'.../.W./.../....B./.../.../... w 11 11 - - 0',2,'white','abandoned','LxVgXBqE6XmQ',NULL,NULL,NULL);
INSERT INTO "games" VALUES('pI53iauKkIM2','morris9','friend','ended','rbqyvrPwvWm0','X4UQiOMynpNe',NULL,0,NULL,NULL,1798357338115,1798357338371,NULL,'.../WWW/.../B...../.../.../... b 6 7 - - 0',5,NULL,'agreement',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('vy2InextQiqH','morris3','self','ended','X4UQiOMynpNe','X4UQiOMynpNe',NULL,0,NULL,NULL,1798357338641,1798357338648,NULL,'BBB/.W./W.W w 0 0 - - 0',1,'black','mill',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('xmpZgJEIwMQV','shax','self','ended','X4UQiOMynpNe','X4UQiOMynpNe',NULL,0,NULL,NULL,1798357338662,1798357338679,NULL,'..W/W.W/..B/.....W/WWW/.W./BW. b 0 0 - - 0',1,'white','two_pieces',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('Aj5fo1kaAZlT','morris6','self','ended','X4UQiOMynpNe','X4UQiOMynpNe',NULL,0,NULL,NULL,1798357338699,1798357338727,NULL,'BW./..W/WWBW/BWB/.BB w 0 0 - - 50',1,NULL,'move_limit',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('XIL3YSlkT9Td','morris12','self','ended','X4UQiOMynpNe','X4UQiOMynpNe',NULL,0,NULL,NULL,1798357338747,1798357338771,NULL,'WWB/WBB/BBW/WWBBWB/WWB/BWW/BBW w 0 0 - - 0',1,NULL,'full_board',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('ADcG4CG48QMd','morris12','self','ended','X4UQiOMynpNe','X4UQiOMynpNe',NULL,0,NULL,NULL,1798357338792,1798357338809,NULL,'WBW/BWB/WBB/WBBBW./WBW/WBB/BWW b 0 0 - - 11',1,'white','blocked',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('r03jId2iM8HO','shax','self','ended','X4UQiOMynpNe','X4UQiOMynpNe',NULL,0,NULL,NULL,1798357338829,1798357338847,NULL,'WBW/BBW/BWB/WBWWWB/BWB/WBB/BWW w 0 0 - - 0',1,NULL,'no_jare',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('xCZskHugUCX7','morris12','self','ended','X4UQiOMynpNe','X4UQiOMynpNe',NULL,0,NULL,NULL,1798357338865,1798357338883,NULL,'.../.../.BW/W...W./BB./.../... b 0 0 - - 10',1,NULL,'three_piece_limit',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('eJW9RJVLkBu6','shax-traditional','friend','ended','X4UQiOMynpNe','LW4nlABCziM9',NULL,0,NULL,NULL,1798357338903,1798357339152,NULL,'.../.../.../....../.../.../... w 12 12 - - 0',0,NULL,'aborted','X4UQiOMynpNe',NULL,NULL,NULL);
INSERT INTO "games" VALUES('zqVRPs9MeZtg','morris3','seek','ended','PLSNnk9Q0421','LW4nlABCziM9',NULL,1,600,5,1798357339389,1798357340396,NULL,'.../BB./WWW b 0 1 - - 0',5,'white','mill',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('ekQzm2SXky0e','morris6','seek','ended','LW4nlABCziM9','X4UQiOMynpNe',NULL,0,NULL,NULL,1798357340456,1798357340488,NULL,'.../.../B.../.../W.. w 5 5 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('Frv8fgRbrbZS','shax','challenge','ended','PLSNnk9Q0421','LW4nlABCziM9',NULL,1,10800,180,1798357340528,1798357340587,NULL,'.../.W./.../.W..B./.../.../... b 10 11 - - 0',3,'black','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('L8R7TP5ckVtq','shax','challenge','ended','LW4nlABCziM9','PLSNnk9Q0421',NULL,1,10800,180,1798357340678,1798357340746,NULL,'.../.W./.../....B./.../.../... w 11 11 - - 0',2,NULL,'agreement',NULL,'Frv8fgRbrbZS',NULL,NULL);
INSERT INTO "games" VALUES('JB8f8VV5dfjl','morris3','challenge','ended','LW4nlABCziM9','x3ngzxnHTxWU',NULL,0,NULL,NULL,1798357340937,1798357341035,NULL,'.../BB./WWW b 0 1 - - 0',5,'white','mill',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('hGPfPFEShhUb','morris6','friend','ended','mO84QtnVLRgB','LW4nlABCziM9',NULL,0,NULL,NULL,1798357342248,1798357342838,NULL,'.../.../B.../.../W.. w 5 5 - - 0',2,'black','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('ufT6Iv0KrmOs','shax','friend','ended','PLSNnk9Q0421','qZX5AzwUFZoA',NULL,0,NULL,NULL,1798357343112,1798357344994,NULL,'.../.W./.../....B./.../.../... w 11 11 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('NqA5LQwSX90Q','morris9','computer','ended','X4UQiOMynpNe','computer',1,0,NULL,NULL,1798357347313,1798357348564,NULL,'.../.B./.../....W./.../.../... w 8 8 - - 0',2,'black','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('9zjxZ3XiNShs','shax','import','ended',NULL,NULL,NULL,0,NULL,NULL,1798357348575,1798357348575,NULL,'.../.W./.../.W..B./.../.B./... w 10 10 - - 0',4,'black','recorded',NULL,NULL,'PLSNnk9Q0421','{"Event":"Tartanka Hargeysa","Date":"2019.03.09","White":"Faarax","Black":"Sahra"}');
INSERT INTO "games" VALUES('PguCT6HYCPj7','morris9','import','ended',NULL,NULL,NULL,0,NULL,NULL,1798357348574,1798357348574,NULL,'.../.../.../B...../.../.../WW. b 7 8 - - 0',3,NULL,'unfinished',NULL,NULL,'PLSNnk9Q0421','{"White":"Sahra"}');
INSERT INTO "games" VALUES('7nGnTa8eL45V','morris12','friend','ended','PLSNnk9Q0421','X4UQiOMynpNe',NULL,0,10800,180,1798357354165,1798357357164,NULL,'.../.W./.../.W..B./.../.../... b 10 11 - - 0',3,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('bldlJY99SDum','morris9','friend','ended','X4UQiOMynpNe','LW4nlABCziM9',NULL,0,2,0,1798357357257,1798357360552,NULL,'.../.W./.../....B./.../.../... w 8 8 - - 0',2,'black','timeout',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('21wivc1vyjTM','morris3','challenge','ended','PZQpdsTle5T3','rbqyvrPwvWm0',NULL,1,10800,180,1798357360669,1798357360716,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('64RlQAu0sLwb','morris3','challenge','ended','rbqyvrPwvWm0','PZQpdsTle5T3',NULL,1,10800,180,1798357360767,1798357360812,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('6jLEIXqbWK9a','morris3','challenge','ended','PZQpdsTle5T3','rbqyvrPwvWm0',NULL,1,10800,180,1798357360890,1798357360928,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('vk3LYEeDJOvV','morris3','challenge','ended','rbqyvrPwvWm0','PZQpdsTle5T3',NULL,1,10800,180,1798357360987,1798357361067,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('xigmAGox4V5K','morris3','challenge','ended','PZQpdsTle5T3','rbqyvrPwvWm0',NULL,1,10800,180,1798357361179,1798357361276,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('rovh6dUkM3at','morris3','challenge','ended','rbqyvrPwvWm0','PZQpdsTle5T3',NULL,1,10800,180,1798357361417,1798357361497,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('jVuhTuLfae5n','morris3','challenge','ended','PZQpdsTle5T3','rbqyvrPwvWm0',NULL,1,10800,180,1798357361592,1798357361656,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('T4ORMyWpFomC','morris3','challenge','ended','rbqyvrPwvWm0','PZQpdsTle5T3',NULL,1,10800,180,1798357361723,1798357361776,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('bZQfQyS6RiXq','morris3','challenge','ended','PZQpdsTle5T3','rbqyvrPwvWm0',NULL,1,10800,180,1798357361860,1798357361915,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('Oc63IqXsrO5T','morris3','challenge','ended','rbqyvrPwvWm0','PZQpdsTle5T3',NULL,1,10800,180,1798357361980,1798357362040,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('ayYGMJydopKL','morris3','challenge','ended','PZQpdsTle5T3','rbqyvrPwvWm0',NULL,1,10800,180,1798357362155,1798357362215,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('06UGWlMiNajI','morris3','challenge','ended','rbqyvrPwvWm0','PZQpdsTle5T3',NULL,1,10800,180,1798357362323,1798357362394,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('ZGGfWIFJfZip','morris3','challenge','ended','PZQpdsTle5T3','rbqyvrPwvWm0',NULL,1,10800,180,1798357362475,1798357362534,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('22S5CJe4exbN','morris3','challenge','ended','rbqyvrPwvWm0','PZQpdsTle5T3',NULL,1,10800,180,1798357362606,1798357362660,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('FBeL741nxJAf','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357362695,1798357362707,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('BHm2xoPsliG7','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357362716,1798357362735,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('TenoA6i8Upwo','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357362749,1798357362762,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('BEPQjIwQecxF','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357362776,1798357362797,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('FmsFpPuBaHpB','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357362805,1798357362829,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('9X6840CcybLh','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357362836,1798357362855,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('B6raAi1uR19z','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357362860,1798357362889,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('1Q1qkJnsE9Y4','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357362900,1798357362918,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('LTvzAavpO6IO','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357362929,1798357362963,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('4XOUX4q7ZNy2','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357362977,1798357362993,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('09GrnIYEmH8B','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363000,1798357363012,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('iIIWGnxytnoV','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363023,1798357363041,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('btg8TO9qVc12','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363051,1798357363071,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('3ncywOAfd5xV','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363078,1798357363095,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('mETThtQ4FW3i','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363100,1798357363118,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('oKbR4yM2VGij','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363125,1798357363153,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('zC8kJhPD1Cu4','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363162,1798357363199,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('AF8gxF24Uy2n','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363208,1798357363219,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('8T5zEnhQmez4','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363228,1798357363238,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('e28UVzl3funu','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363247,1798357363258,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('e5ZkmfMJRQcm','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363268,1798357363275,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('B038JyDbArXT','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363284,1798357363293,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5h2AQDfkzIxH','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363303,1798357363313,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('mclvbpDWwKcV','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363321,1798357363335,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('uNTsQsgbodqw','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363345,1798357363353,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('o1mSXmjorVw8','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363362,1798357363371,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('AqTqiilS7y6U','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363380,1798357363389,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('hDZyTvd0PTF8','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363398,1798357363407,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('Xvx3hL7Ie6Sz','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363417,1798357363438,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('VEQDPbTHTuTZ','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363445,1798357363456,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('KRS9ovXtnU4j','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363464,1798357363473,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('WqAhf8OXYw30','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363483,1798357363493,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('24m9j7NLcufM','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363502,1798357363513,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('jK7HwQ2POW48','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363524,1798357363534,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('WU8kRvEuTrwI','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363548,1798357363558,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('vLSDCK6lALnn','morris3','friend','ended','rbqyvrPwvWm0',NULL,NULL,0,NULL,NULL,1798357363575,1798357363581,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('AMSk2bxJpEMr','shax','challenge','playing','PLSNnk9Q0421','LW4nlABCziM9',NULL,1,10800,180,1798357401162,NULL,1798357431162,'.../.../.../....../.../.../... w 12 12 - - 0',0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('u2KYd3i8WQTs','morris3','friend','playing','X4UQiOMynpNe','LW4nlABCziM9',NULL,0,NULL,NULL,1798357401188,NULL,1798443801197,'.../.../... w 3 3 - - 0',0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('RDsyaJAQ0pAO','morris12','self','playing','X4UQiOMynpNe','X4UQiOMynpNe',NULL,0,NULL,NULL,1798357401221,NULL,1798443801221,'.../.../.../....../.../.../... w 12 12 - - 0',0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('LN3HMC17Uyj1','shax','computer','playing','X4UQiOMynpNe','computer',2,0,NULL,NULL,1798357401234,NULL,1798357404234,'.../.../.../....../.../.../... w 12 12 - - 0',0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('yrdu2lZZHPGU','morris9','friend','waiting','f1jmVWyo21u5',NULL,NULL,0,10800,180,1798357401718,NULL,1798443801718,'.../.../.../....../.../.../... w 9 9 - - 0',0,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE letters (
	id TEXT NOT NULL, 
	sent_at BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	CONSTRAINT pk_letters PRIMARY KEY (id)
);
INSERT INTO "letters" VALUES('nRvhlhUn5WnP',1798357338323,'["nRvhlhUn5WnP",1798357338323,["X4UQiOMynpNe","rbqyvrPwvWm0"],["{\"type\":\"said\",\"game\":\"pI53iauKkIM2\",\"line\":{\"id\":\"pvX9wVLUBBpF\",\"player\":\"rbqyvrPwvWm0\",\"text\":\"Ciyaar wanaagsan, saaxiib! ''é'' <b> 🙂\",\"phrase\":null,\"sent_at\":\"2026-12-27T07:42:18.323000Z\"}}"]]');
INSERT INTO "letters" VALUES('UGb6mEMDtpp0',1798357338333,'["UGb6mEMDtpp0",1798357338333,["X4UQiOMynpNe","rbqyvrPwvWm0"],["{\"type\":\"said\",\"game\":\"pI53iauKkIM2\",\"line\":{\"id\":\"3B3mLEY1C9SL\",\"player\":\"X4UQiOMynpNe\",\"text\":\"Good game\",\"phrase\":\"good_game\",\"sent_at\":\"2026-12-27T07:42:18.333000Z\"}}"]]');
INSERT INTO "letters" VALUES('U3UJkJ6ohwpo',1798357340505,'["U3UJkJ6ohwpo",1798357340505,["LW4nlABCziM9","PLSNnk9Q0421"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"mP5XQm0G4XZm\",\"status\":\"open\",\"challenger\":{\"id\":\"PLSNnk9Q0421\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"LW4nlABCziM9\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"variant\":\"shax\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:20.505000Z\"}}"]]');
INSERT INTO "letters" VALUES('biQjKRW5z5g7',1798357340528,'["biQjKRW5z5g7",1798357340528,["LW4nlABCziM9","PLSNnk9Q0421"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"mP5XQm0G4XZm\",\"status\":\"accepted\",\"challenger\":{\"id\":\"PLSNnk9Q0421\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"LW4nlABCziM9\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"variant\":\"shax\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"Frv8fgRbrbZS\",\"created_at\":\"2026-12-27T07:42:20.505000Z\"}}","{\"type\":\"paired\",\"game\":\"Frv8fgRbrbZS\"}"]]');
INSERT INTO "letters" VALUES('ZORwhZrRLmma',1798357340628,'["ZORwhZrRLmma",1798357340628,["LW4nlABCziM9","PLSNnk9Q0421"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"HZIqAbCbSjVd\",\"status\":\"open\",\"challenger\":{\"id\":\"PLSNnk9Q0421\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1338,\"provisional\":true},\"opponent\":{\"id\":\"LW4nlABCziM9\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1662,\"provisional\":true},\"variant\":\"shax\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"black\",\"rematch_of\":\"Frv8fgRbrbZS\",\"game\":null,\"created_at\":\"2026-12-27T07:42:20.628000Z\"}}"]]');
INSERT INTO "letters" VALUES('GYiAYifkgr1R',1798357340678,'["GYiAYifkgr1R",1798357340678,["LW4nlABCziM9","PLSNnk9Q0421"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"HZIqAbCbSjVd\",\"status\":\"accepted\",\"challenger\":{\"id\":\"PLSNnk9Q0421\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1338,\"provisional\":true},\"opponent\":{\"id\":\"LW4nlABCziM9\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1662,\"provisional\":true},\"variant\":\"shax\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"black\",\"rematch_of\":\"Frv8fgRbrbZS\",\"game\":\"L8R7TP5ckVtq\",\"created_at\":\"2026-12-27T07:42:20.628000Z\"}}","{\"type\":\"paired\",\"game\":\"L8R7TP5ckVtq\"}"]]');
INSERT INTO "letters" VALUES('zE2NIGTbzAXp',1798357340903,'["zE2NIGTbzAXp",1798357340903,["LW4nlABCziM9","x3ngzxnHTxWU"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"jvnYgIv70uiJ\",\"status\":\"open\",\"challenger\":{\"id\":\"LW4nlABCziM9\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1338,\"provisional\":true},\"opponent\":{\"id\":\"x3ngzxnHTxWU\",\"name\":\"Pebble\",\"kind\":\"bot\",\"rating\":1500,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":null,\"rated\":false,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:20.903000Z\"}}"]]');
INSERT INTO "letters" VALUES('4zNkPJxxj7T8',1798357340937,'["4zNkPJxxj7T8",1798357340937,["LW4nlABCziM9","x3ngzxnHTxWU"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"jvnYgIv70uiJ\",\"status\":\"accepted\",\"challenger\":{\"id\":\"LW4nlABCziM9\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1338,\"provisional\":true},\"opponent\":{\"id\":\"x3ngzxnHTxWU\",\"name\":\"Pebble\",\"kind\":\"bot\",\"rating\":1500,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":null,\"rated\":false,\"side\":\"white\",\"rematch_of\":null,\"game\":\"JB8f8VV5dfjl\",\"created_at\":\"2026-12-27T07:42:20.903000Z\"}}","{\"type\":\"paired\",\"game\":\"JB8f8VV5dfjl\"}"]]');
INSERT INTO "letters" VALUES('ij4bcAmv6Q89',1798357341057,'["ij4bcAmv6Q89",1798357341057,["PLSNnk9Q0421","x3ngzxnHTxWU"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"BJ91dfkmU6Di\",\"status\":\"open\",\"challenger\":{\"id\":\"PLSNnk9Q0421\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1423,\"provisional\":true},\"opponent\":{\"id\":\"x3ngzxnHTxWU\",\"name\":\"Pebble\",\"kind\":\"bot\",\"rating\":1500,\"provisional\":true},\"variant\":\"shax\",\"time_control\":null,\"rated\":false,\"side\":\"random\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:21.057000Z\"}}"]]');
INSERT INTO "letters" VALUES('V0mKwVMvArfK',1798357341152,'["V0mKwVMvArfK",1798357341152,["PLSNnk9Q0421","x3ngzxnHTxWU"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"BJ91dfkmU6Di\",\"status\":\"withdrawn\",\"challenger\":{\"id\":\"PLSNnk9Q0421\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1423,\"provisional\":true},\"opponent\":{\"id\":\"x3ngzxnHTxWU\",\"name\":\"Pebble\",\"kind\":\"bot\",\"rating\":1500,\"provisional\":true},\"variant\":\"shax\",\"time_control\":null,\"rated\":false,\"side\":\"random\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:21.057000Z\"}}"]]');
INSERT INTO "letters" VALUES('rvAv1G1pLXou',1798357341267,'["rvAv1G1pLXou",1798357341267,["rbqyvrPwvWm0","x3ngzxnHTxWU"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"5Mtv6wyxm29W\",\"status\":\"open\",\"challenger\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"x3ngzxnHTxWU\",\"name\":\"Pebble\",\"kind\":\"bot\",\"rating\":1500,\"provisional\":true},\"variant\":\"shax\",\"time_control\":null,\"rated\":false,\"side\":\"random\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:21.267000Z\"}}"]]');
INSERT INTO "letters" VALUES('VSKyq7reU7v3',1798357341360,'["VSKyq7reU7v3",1798357341360,["rbqyvrPwvWm0","x3ngzxnHTxWU"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"5Mtv6wyxm29W\",\"status\":\"declined\",\"challenger\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"x3ngzxnHTxWU\",\"name\":\"Pebble\",\"kind\":\"bot\",\"rating\":1500,\"provisional\":true},\"variant\":\"shax\",\"time_control\":null,\"rated\":false,\"side\":\"random\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:21.267000Z\"}}"]]');
INSERT INTO "letters" VALUES('pXuw6dtxNEa6',1798357343193,'["pXuw6dtxNEa6",1798357343193,["PLSNnk9Q0421","qZX5AzwUFZoA"],["{\"type\":\"said\",\"game\":\"ufT6Iv0KrmOs\",\"line\":{\"id\":\"YNAY6AIyFgfS\",\"player\":\"qZX5AzwUFZoA\",\"text\":\"You''re too slow\",\"phrase\":null,\"sent_at\":\"2026-12-27T07:42:23.193000Z\"}}"]]');
INSERT INTO "letters" VALUES('fkYrLn3vciFA',1798357360647,'["fkYrLn3vciFA",1798357360647,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"VdM1FuPQJNNK\",\"status\":\"open\",\"challenger\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:40.647000Z\"}}"]]');
INSERT INTO "letters" VALUES('4FgMPEOuLxmd',1798357360669,'["4FgMPEOuLxmd",1798357360669,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"VdM1FuPQJNNK\",\"status\":\"accepted\",\"challenger\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"21wivc1vyjTM\",\"created_at\":\"2026-12-27T07:42:40.647000Z\"}}","{\"type\":\"paired\",\"game\":\"21wivc1vyjTM\"}"]]');
INSERT INTO "letters" VALUES('qWfWLLM8z20t',1798357360738,'["qWfWLLM8z20t",1798357360738,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"00uLVCQ7wupE\",\"status\":\"open\",\"challenger\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1338,\"provisional\":true},\"opponent\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1662,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:40.738000Z\"}}"]]');
INSERT INTO "letters" VALUES('Jivt9k0NOD45',1798357360767,'["Jivt9k0NOD45",1798357360767,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"00uLVCQ7wupE\",\"status\":\"accepted\",\"challenger\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1338,\"provisional\":true},\"opponent\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1662,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"64RlQAu0sLwb\",\"created_at\":\"2026-12-27T07:42:40.738000Z\"}}","{\"type\":\"paired\",\"game\":\"64RlQAu0sLwb\"}"]]');
INSERT INTO "letters" VALUES('XGZP423DX1zj',1798357360859,'["XGZP423DX1zj",1798357360859,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"bUSJPF9F4ZWT\",\"status\":\"open\",\"challenger\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1433,\"provisional\":true},\"opponent\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1567,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:40.859000Z\"}}"]]');
INSERT INTO "letters" VALUES('DL18K2Rq5Iu8',1798357360890,'["DL18K2Rq5Iu8",1798357360890,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"bUSJPF9F4ZWT\",\"status\":\"accepted\",\"challenger\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1433,\"provisional\":true},\"opponent\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1567,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"6jLEIXqbWK9a\",\"created_at\":\"2026-12-27T07:42:40.859000Z\"}}","{\"type\":\"paired\",\"game\":\"6jLEIXqbWK9a\"}"]]');
INSERT INTO "letters" VALUES('xtFafw2hcBlP',1798357360961,'["xtFafw2hcBlP",1798357360961,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"zvVPkmKZoCtY\",\"status\":\"open\",\"challenger\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1418,\"provisional\":true},\"opponent\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1582,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:40.961000Z\"}}"]]');
INSERT INTO "letters" VALUES('y4iJ4sKX8THo',1798357360987,'["y4iJ4sKX8THo",1798357360987,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"zvVPkmKZoCtY\",\"status\":\"accepted\",\"challenger\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1418,\"provisional\":true},\"opponent\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1582,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"vk3LYEeDJOvV\",\"created_at\":\"2026-12-27T07:42:40.961000Z\"}}","{\"type\":\"paired\",\"game\":\"vk3LYEeDJOvV\"}"]]');
INSERT INTO "letters" VALUES('3FCrfRYDJ6Fj',1798357361123,'["3FCrfRYDJ6Fj",1798357361123,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"WlBnNZQF7cXq\",\"status\":\"open\",\"challenger\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1449,\"provisional\":true},\"opponent\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1551,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:41.123000Z\"}}"]]');
INSERT INTO "letters" VALUES('QdAnRxTieArB',1798357361179,'["QdAnRxTieArB",1798357361179,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"WlBnNZQF7cXq\",\"status\":\"accepted\",\"challenger\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1449,\"provisional\":true},\"opponent\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1551,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"xigmAGox4V5K\",\"created_at\":\"2026-12-27T07:42:41.123000Z\"}}","{\"type\":\"paired\",\"game\":\"xigmAGox4V5K\"}"]]');
INSERT INTO "letters" VALUES('e1HH7BK0J8JS',1798357361353,'["e1HH7BK0J8JS",1798357361353,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"BALez4uDQ55L\",\"status\":\"open\",\"challenger\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1449,\"provisional\":true},\"opponent\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1551,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:41.353000Z\"}}"]]');
INSERT INTO "letters" VALUES('PlW0LtsRlLxf',1798357361417,'["PlW0LtsRlLxf",1798357361417,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"BALez4uDQ55L\",\"status\":\"accepted\",\"challenger\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1449,\"provisional\":true},\"opponent\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1551,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"rovh6dUkM3at\",\"created_at\":\"2026-12-27T07:42:41.353000Z\"}}","{\"type\":\"paired\",\"game\":\"rovh6dUkM3at\"}"]]');
INSERT INTO "letters" VALUES('zNyDphZg9YfC',1798357361544,'["zNyDphZg9YfC",1798357361544,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"3zqwfUM7OR4E\",\"status\":\"open\",\"challenger\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1463,\"provisional\":true},\"opponent\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1537,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:41.544000Z\"}}"]]');
INSERT INTO "letters" VALUES('mmLCaMzUNofX',1798357361592,'["mmLCaMzUNofX",1798357361592,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"3zqwfUM7OR4E\",\"status\":\"accepted\",\"challenger\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1463,\"provisional\":true},\"opponent\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1537,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"jVuhTuLfae5n\",\"created_at\":\"2026-12-27T07:42:41.544000Z\"}}","{\"type\":\"paired\",\"game\":\"jVuhTuLfae5n\"}"]]');
INSERT INTO "letters" VALUES('is5xmNtiRINB',1798357361692,'["is5xmNtiRINB",1798357361692,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"lHhLSlHX1QKf\",\"status\":\"open\",\"challenger\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1464,\"provisional\":true},\"opponent\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1536,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:41.692000Z\"}}"]]');
INSERT INTO "letters" VALUES('kqkjl2rWabgu',1798357361723,'["kqkjl2rWabgu",1798357361723,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"lHhLSlHX1QKf\",\"status\":\"accepted\",\"challenger\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1464,\"provisional\":true},\"opponent\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1536,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"T4ORMyWpFomC\",\"created_at\":\"2026-12-27T07:42:41.692000Z\"}}","{\"type\":\"paired\",\"game\":\"T4ORMyWpFomC\"}"]]');
INSERT INTO "letters" VALUES('8r615HrxVTcZ',1798357361829,'["8r615HrxVTcZ",1798357361829,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"BJ8dCEPCG7ma\",\"status\":\"open\",\"challenger\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1471,\"provisional\":true},\"opponent\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1529,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:41.829000Z\"}}"]]');
INSERT INTO "letters" VALUES('TkpvLtpJ85T9',1798357361860,'["TkpvLtpJ85T9",1798357361860,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"BJ8dCEPCG7ma\",\"status\":\"accepted\",\"challenger\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1471,\"provisional\":true},\"opponent\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1529,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"bZQfQyS6RiXq\",\"created_at\":\"2026-12-27T07:42:41.829000Z\"}}","{\"type\":\"paired\",\"game\":\"bZQfQyS6RiXq\"}"]]');
INSERT INTO "letters" VALUES('xJ3OLJV7xV4Q',1798357361950,'["xJ3OLJV7xV4Q",1798357361950,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"ecvWCSMNH8ov\",\"status\":\"open\",\"challenger\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1473,\"provisional\":true},\"opponent\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1527,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:41.950000Z\"}}"]]');
INSERT INTO "letters" VALUES('y46T6yq7ssUi',1798357361980,'["y46T6yq7ssUi",1798357361980,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"ecvWCSMNH8ov\",\"status\":\"accepted\",\"challenger\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1473,\"provisional\":true},\"opponent\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1527,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"Oc63IqXsrO5T\",\"created_at\":\"2026-12-27T07:42:41.950000Z\"}}","{\"type\":\"paired\",\"game\":\"Oc63IqXsrO5T\"}"]]');
INSERT INTO "letters" VALUES('tDA7YnTJjvxo',1798357362104,'["tDA7YnTJjvxo",1798357362104,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"haKCsvyshOcx\",\"status\":\"open\",\"challenger\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1477,\"provisional\":true},\"opponent\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1523,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:42.104000Z\"}}"]]');
INSERT INTO "letters" VALUES('bOMj8zbUtiFe',1798357362155,'["bOMj8zbUtiFe",1798357362155,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"haKCsvyshOcx\",\"status\":\"accepted\",\"challenger\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1477,\"provisional\":true},\"opponent\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1523,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"ayYGMJydopKL\",\"created_at\":\"2026-12-27T07:42:42.104000Z\"}}","{\"type\":\"paired\",\"game\":\"ayYGMJydopKL\"}"]]');
INSERT INTO "letters" VALUES('RpyMtEZZlpbu',1798357362275,'["RpyMtEZZlpbu",1798357362275,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"tYkbuPVMT3Ii\",\"status\":\"open\",\"challenger\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1478,\"provisional\":true},\"opponent\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1522,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:42.275000Z\"}}"]]');
INSERT INTO "letters" VALUES('RCqLaLfJKxWu',1798357362323,'["RCqLaLfJKxWu",1798357362323,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"tYkbuPVMT3Ii\",\"status\":\"accepted\",\"challenger\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1478,\"provisional\":true},\"opponent\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1522,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"06UGWlMiNajI\",\"created_at\":\"2026-12-27T07:42:42.275000Z\"}}","{\"type\":\"paired\",\"game\":\"06UGWlMiNajI\"}"]]');
INSERT INTO "letters" VALUES('Twk5hBNumHYZ',1798357362440,'["Twk5hBNumHYZ",1798357362440,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"7tO3N7nDvQZQ\",\"status\":\"open\",\"challenger\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1481,\"provisional\":true},\"opponent\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1519,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:42.440000Z\"}}"]]');
INSERT INTO "letters" VALUES('3xfnf3Xe4QwT',1798357362475,'["3xfnf3Xe4QwT",1798357362475,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"7tO3N7nDvQZQ\",\"status\":\"accepted\",\"challenger\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1481,\"provisional\":true},\"opponent\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1519,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"ZGGfWIFJfZip\",\"created_at\":\"2026-12-27T07:42:42.440000Z\"}}","{\"type\":\"paired\",\"game\":\"ZGGfWIFJfZip\"}"]]');
INSERT INTO "letters" VALUES('uucGb3cvtt1j',1798357362582,'["uucGb3cvtt1j",1798357362582,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"SAuQhdftfPlZ\",\"status\":\"open\",\"challenger\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1482,\"provisional\":true},\"opponent\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1518,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:42:42.582000Z\"}}"]]');
INSERT INTO "letters" VALUES('zfTOiruducZf',1798357362606,'["zfTOiruducZf",1798357362606,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"SAuQhdftfPlZ\",\"status\":\"accepted\",\"challenger\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1482,\"provisional\":true},\"opponent\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1518,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"22S5CJe4exbN\",\"created_at\":\"2026-12-27T07:42:42.582000Z\"}}","{\"type\":\"paired\",\"game\":\"22S5CJe4exbN\"}"]]');
INSERT INTO "letters" VALUES('iAHHDJlMV3j3',1798357401149,'["iAHHDJlMV3j3",1798357401149,["LW4nlABCziM9","PLSNnk9Q0421"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"kgffKy75sz9l\",\"status\":\"open\",\"challenger\":{\"id\":\"PLSNnk9Q0421\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1423,\"provisional\":true},\"opponent\":{\"id\":\"LW4nlABCziM9\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1577,\"provisional\":true},\"variant\":\"shax\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:43:21.149000Z\"}}"]]');
INSERT INTO "letters" VALUES('dHGYRp8o2v7l',1798357401162,'["dHGYRp8o2v7l",1798357401162,["LW4nlABCziM9","PLSNnk9Q0421"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"kgffKy75sz9l\",\"status\":\"accepted\",\"challenger\":{\"id\":\"PLSNnk9Q0421\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1423,\"provisional\":true},\"opponent\":{\"id\":\"LW4nlABCziM9\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1577,\"provisional\":true},\"variant\":\"shax\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"AMSk2bxJpEMr\",\"created_at\":\"2026-12-27T07:43:21.149000Z\"}}","{\"type\":\"paired\",\"game\":\"AMSk2bxJpEMr\"}"]]');
INSERT INTO "letters" VALUES('WhSyFS0S9rPt',1798357401734,'["WhSyFS0S9rPt",1798357401734,["PZQpdsTle5T3","rbqyvrPwvWm0"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"NeuiE7yk3kcU\",\"status\":\"open\",\"challenger\":{\"id\":\"rbqyvrPwvWm0\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"PZQpdsTle5T3\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"variant\":\"morris6\",\"time_control\":null,\"rated\":false,\"side\":\"black\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-27T07:43:21.734000Z\"}}"]]');
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	beat_at BIGINT NOT NULL, 
	CONSTRAINT pk_nodes PRIMARY KEY (id)
);
INSERT INTO "nodes" VALUES('k1uePABgkb57',1798357401943);
CREATE TABLE outages (
	started_at BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	CONSTRAINT pk_outages PRIMARY KEY (started_at)
);
INSERT INTO "outages" VALUES(1798357354002,1798357357146);
CREATE TABLE players (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT, 
	password_hash TEXT, 
	recovery_digest TEXT, 
	created_at BIGINT NOT NULL, 
	banned_at BIGINT, 
	muted_until BIGINT, 
	changed_at BIGINT, 
	clear_at BIGINT, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT uq_players_name_key UNIQUE (name_key)
);
INSERT INTO "players" VALUES('PLSNnk9Q0421','account','Ayaan','ayaan','$argon2id$v=19$m=19456,t=2,p=1$ez8u7rlZ9RE2ME4iq0pErw$7dFrsszYXRipXzQoeMClLiN+vlZTi4ER9iBu6nKfFkw','edbcb58bc38c19300b9d55e44084d6b798a51779c3b3d67561dac277db9b6805',1798357334304,NULL,NULL,1798357334471,NULL);
INSERT INTO "players" VALUES('LW4nlABCziM9','account','Bile','bile','$argon2id$v=19$m=19456,t=2,p=1$DnfcdSFJSYV2PlwQpLxu6A$AMXvGHZtesQr28Vzi7ZTSUrj+nIH6ktAHyZ3ZByWZDU','ad6988c111b47651eeb19a6ce610a70c412ea690c2861dcb5cd3fe8ff9650153',1798357334655,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('rbqyvrPwvWm0','account','Warsame','warsame','$argon2id$v=19$m=19456,t=2,p=1$WHMpi86F8CBLcy8NDk66Eg$Y4m2Rh1+SCzQTsNQ81KT9voMfWZsWabmy1pozz9XLAg','a5f578cc24a54b9ac8aeec308a6d19fb207a18cf24a17f7a7d750ffffb044b87',1798357334768,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('x3ngzxnHTxWU','bot','Pebble','pebble','$argon2id$v=19$m=19456,t=2,p=1$fS9MQY03N3xweyUN5N5rRg$GT5t7Cy1DDUXl1W3G0A40ZPfTQw31TBBnj9ZyG2ivFU','69e311ffe524416597eb599d5b2d49bd9b4bf9537d565ad9adf78579d8432ad1',1798357334892,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('X4UQiOMynpNe','guest','Jolly Kestrel 12',NULL,NULL,NULL,1798357334914,NULL,NULL,NULL,1806133334914);
INSERT INTO "players" VALUES('f1jmVWyo21u5','guest','Breezy Bustard 45',NULL,NULL,NULL,1798357334942,NULL,NULL,NULL,1806133334942);
INSERT INTO "players" VALUES('LxVgXBqE6XmQ','guest','Playful Weaver 53',NULL,NULL,NULL,1798357335062,NULL,NULL,NULL,1806133335062);
INSERT INTO "players" VALUES('mO84QtnVLRgB','deleted','Deleted player',NULL,NULL,NULL,1798357341499,NULL,NULL,1798357342853,NULL);
INSERT INTO "players" VALUES('qZX5AzwUFZoA','account','Qaylo','qaylo','$argon2id$v=19$m=19456,t=2,p=1$Eu6c3N3cDwgR3CIcwJYFcA$4oSuT21N6J8eZHJKM7BXob8KNDpgNylOoAymbDF83ko','aff691e4ab97f1e609d1b85663ae1a463659763a888aad17046d36b5c2e42767',1798357342979,NULL,1800949344506,1798357344506,NULL);
INSERT INTO "players" VALUES('DGIKOhMv8kEc','account','Khayaano','khayaano','$argon2id$v=19$m=19456,t=2,p=1$MZdMVjVd/dxmZOOENmMIYg$hhpsiKH+IenLSs5sDkRGSGHICU4MYkGyhDd4VOGxMIg','113fdd09783eb8fa716fe4095b2569b67f202aee3d527bd0ea961246acd67fba',1798357343080,1798357346341,NULL,1798357346341,NULL);
INSERT INTO "players" VALUES('PZQpdsTle5T3','account','Ubax','ubax','$argon2id$v=19$m=19456,t=2,p=1$nMwqdnCGDhAsg6f+y6GlOg$A1NBVVe9SLiNjYL84nhBMG4GEDk3uoYiLCWeuW/hxZM','acd2644c0cec6eb7d873e7a1a0e51219fd7cad58921297b43e2774a2c5ca8c1d',1798357360629,NULL,NULL,NULL,NULL);
CREATE TABLE rating_changes (
	game_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	rated_at BIGINT NOT NULL, 
	was_provisional BOOLEAN NOT NULL, 
	rating_before DOUBLE NOT NULL, 
	rating_after DOUBLE NOT NULL, 
	CONSTRAINT pk_rating_changes PRIMARY KEY (game_id, player_id)
)
 WITHOUT ROWID

;
INSERT INTO "rating_changes" VALUES('06UGWlMiNajI','PZQpdsTle5T3','morris3',12,1798357362394,1,1.52179670616054590935e+03,1.48105057051843823495e+03);
INSERT INTO "rating_changes" VALUES('06UGWlMiNajI','rbqyvrPwvWm0','morris3',12,1798357362394,1,1.47820329383945431797e+03,1.51894942948156199237e+03);
INSERT INTO "rating_changes" VALUES('21wivc1vyjTM','PZQpdsTle5T3','morris3',1,1798357360716,1,1500.0,1.66231089390629790608e+03);
INSERT INTO "rating_changes" VALUES('21wivc1vyjTM','rbqyvrPwvWm0','morris3',1,1798357360716,1,1500.0,1.33768910609370209388e+03);
INSERT INTO "rating_changes" VALUES('22S5CJe4exbN','PZQpdsTle5T3','morris3',14,1798357362660,1,1.5181612461478314344e+03,1.48381689433243036551e+03);
INSERT INTO "rating_changes" VALUES('22S5CJe4exbN','rbqyvrPwvWm0','morris3',14,1798357362660,1,1.48183875385216879292e+03,1.51618310566756986194e+03);
INSERT INTO "rating_changes" VALUES('64RlQAu0sLwb','PZQpdsTle5T3','morris3',2,1798357360812,1,1.66231089390629790608e+03,1.43306010920832113697e+03);
INSERT INTO "rating_changes" VALUES('64RlQAu0sLwb','rbqyvrPwvWm0','morris3',2,1798357360812,1,1.33768910609370209388e+03,1.56693989079167886302e+03);
INSERT INTO "rating_changes" VALUES('6jLEIXqbWK9a','PZQpdsTle5T3','morris3',3,1798357360928,1,1.43306010920832113697e+03,1.58174229231718936712e+03);
INSERT INTO "rating_changes" VALUES('6jLEIXqbWK9a','rbqyvrPwvWm0','morris3',3,1798357360928,1,1.56693989079167886302e+03,1.41825770768281086021e+03);
INSERT INTO "rating_changes" VALUES('Frv8fgRbrbZS','LW4nlABCziM9','shax',1,1798357340587,1,1500.0,1.66231089390629790608e+03);
INSERT INTO "rating_changes" VALUES('Frv8fgRbrbZS','PLSNnk9Q0421','shax',1,1798357340587,1,1500.0,1.33768910609370209388e+03);
INSERT INTO "rating_changes" VALUES('L8R7TP5ckVtq','LW4nlABCziM9','shax',2,1798357340746,1,1.66231089390629790608e+03,1.57668866427599618871e+03);
INSERT INTO "rating_changes" VALUES('L8R7TP5ckVtq','PLSNnk9Q0421','shax',2,1798357340746,1,1.33768910609370209388e+03,1.42331133572400403862e+03);
INSERT INTO "rating_changes" VALUES('Oc63IqXsrO5T','PZQpdsTle5T3','morris3',10,1798357362040,1,1.52720526980967952115e+03,1477.14809667249);
INSERT INTO "rating_changes" VALUES('Oc63IqXsrO5T','rbqyvrPwvWm0','morris3',10,1798357362040,1,1.47279473019032070618e+03,1.52285190332751017199e+03);
INSERT INTO "rating_changes" VALUES('T4ORMyWpFomC','PZQpdsTle5T3','morris3',8,1798357361776,1,1.53583968083780291642e+03,1.47139285144318068885e+03);
INSERT INTO "rating_changes" VALUES('T4ORMyWpFomC','rbqyvrPwvWm0','morris3',8,1798357361776,1,1.46416031916219731108e+03,1.52860714855681953851e+03);
INSERT INTO "rating_changes" VALUES('ZGGfWIFJfZip','PZQpdsTle5T3','morris3',13,1798357362534,1,1.48105057051843823495e+03,1.5181612461478314344e+03);
INSERT INTO "rating_changes" VALUES('ZGGfWIFJfZip','rbqyvrPwvWm0','morris3',13,1798357362534,1,1.51894942948156199237e+03,1.48183875385216879292e+03);
INSERT INTO "rating_changes" VALUES('ayYGMJydopKL','PZQpdsTle5T3','morris3',11,1798357362215,1,1477.14809667249,1.52179670616054590935e+03);
INSERT INTO "rating_changes" VALUES('ayYGMJydopKL','rbqyvrPwvWm0','morris3',11,1798357362215,1,1.52285190332751017199e+03,1.47820329383945431797e+03);
INSERT INTO "rating_changes" VALUES('bZQfQyS6RiXq','PZQpdsTle5T3','morris3',9,1798357361915,1,1.47139285144318068885e+03,1.52720526980967952115e+03);
INSERT INTO "rating_changes" VALUES('bZQfQyS6RiXq','rbqyvrPwvWm0','morris3',9,1798357361915,1,1.52860714855681953851e+03,1.47279473019032070618e+03);
INSERT INTO "rating_changes" VALUES('jVuhTuLfae5n','PZQpdsTle5T3','morris3',7,1798357361656,1,1.46251540812663142782e+03,1.53583968083780291642e+03);
INSERT INTO "rating_changes" VALUES('jVuhTuLfae5n','rbqyvrPwvWm0','morris3',7,1798357361656,1,1.5374845918733687995e+03,1.46416031916219731108e+03);
INSERT INTO "rating_changes" VALUES('rovh6dUkM3at','PZQpdsTle5T3','morris3',6,1798357361497,1,1.55101852706252520876e+03,1.46251540812663142782e+03);
INSERT INTO "rating_changes" VALUES('rovh6dUkM3at','rbqyvrPwvWm0','morris3',6,1798357361497,1,1.44898147293747501865e+03,1.5374845918733687995e+03);
INSERT INTO "rating_changes" VALUES('vk3LYEeDJOvV','PZQpdsTle5T3','morris3',4,1798357361067,1,1.58174229231718936712e+03,1.44871586870758187618e+03);
INSERT INTO "rating_changes" VALUES('vk3LYEeDJOvV','rbqyvrPwvWm0','morris3',4,1798357361067,1,1.41825770768281086021e+03,1.55128413129241835119e+03);
INSERT INTO "rating_changes" VALUES('xigmAGox4V5K','PZQpdsTle5T3','morris3',5,1798357361276,1,1.44871586870758187618e+03,1.55101852706252520876e+03);
INSERT INTO "rating_changes" VALUES('xigmAGox4V5K','rbqyvrPwvWm0','morris3',5,1798357361276,1,1.55128413129241835119e+03,1.44898147293747501865e+03);
INSERT INTO "rating_changes" VALUES('zqVRPs9MeZtg','LW4nlABCziM9','morris3',1,1798357340396,1,1500.0,1.33768910609370209388e+03);
INSERT INTO "rating_changes" VALUES('zqVRPs9MeZtg','PLSNnk9Q0421','morris3',1,1798357340396,1,1500.0,1.66231089390629790608e+03);
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	rating DOUBLE NOT NULL, 
	deviation DOUBLE NOT NULL, 
	volatility DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	rated_at BIGINT NOT NULL, 
	established_until BIGINT, 
	CONSTRAINT pk_ratings PRIMARY KEY (player_id, variant)
);
INSERT INTO "ratings" VALUES('LW4nlABCziM9','morris3',1.33768910609370209388e+03,2.90318963717980466293e+02,5.99996753723381417988e-02,1,1798357340396,NULL);
INSERT INTO "ratings" VALUES('PLSNnk9Q0421','morris3',1.66231089390629790608e+03,2.90318963717980466293e+02,5.99996753723381417988e-02,1,1798357340396,NULL);
INSERT INTO "ratings" VALUES('LW4nlABCziM9','shax',1.57668866427599618871e+03,2.60488763652185241416e+02,5.99991486756218245224e-02,2,1798357340746,NULL);
INSERT INTO "ratings" VALUES('PLSNnk9Q0421','shax',1.42331133572400403862e+03,2.60488763652185241416e+02,5.99991486756218245224e-02,2,1798357340746,NULL);
INSERT INTO "ratings" VALUES('PZQpdsTle5T3','morris3',1.48381689433243036551e+03,1.07367550750401520077e+02,6.00080840586795921653e-02,14,1798357362660,1799722202066);
INSERT INTO "ratings" VALUES('rbqyvrPwvWm0','morris3',1.51618310566756986194e+03,1.07367550750401520077e+02,6.00080840586796962488e-02,14,1798357362660,1799722202066);
CREATE TABLE reports (
	id TEXT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	game_id TEXT, 
	text TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	closed_at BIGINT, 
	CONSTRAINT pk_reports PRIMARY KEY (id), 
	CONSTRAINT fk_reports_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_reports_reporter_id FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES('oAEIV5ub0G9o','PLSNnk9Q0421','qZX5AzwUFZoA','abuse','ufT6Iv0KrmOs','Rude from the start',1798357343204,NULL);
INSERT INTO "reports" VALUES('709Icv9aicYc','LW4nlABCziM9','DGIKOhMv8kEc','cheating',NULL,'',1798357343216,NULL);
CREATE TABLE reviews (
	game_id TEXT NOT NULL, 
	total INTEGER NOT NULL, 
	done INTEGER NOT NULL, 
	due_at BIGINT, 
	holder TEXT, 
	findings TEXT, 
	report TEXT, 
	CONSTRAINT pk_reviews PRIMARY KEY (game_id), 
	CONSTRAINT fk_reviews_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('zqVRPs9MeZtg',5,5,NULL,NULL,NULL,'{"start":{"score":0,"chance":0.5,"win_in":null},"moves":[{"move":"a1","side":"white","evaluation":{"score":0,"chance":0.5,"win_in":null},"judgement":null,"better":null},{"move":"a2","side":"black","evaluation":{"score":0,"chance":0.5,"win_in":null},"judgement":null,"better":null},{"move":"b1","side":"white","evaluation":{"score":-29994,"chance":0.0,"win_in":-5},"judgement":"blunder","better":"b2"},{"move":"b2","side":"black","evaluation":{"score":29998,"chance":1.0,"win_in":1},"judgement":"blunder","better":"c1"},{"move":"c1","side":"white","evaluation":{"score":29999,"chance":1.0,"win_in":0},"judgement":null,"better":null}],"white_accuracy":53.9,"black_accuracy":50.0,"turning_point":{"move":4,"cause":"allows_mill","point":"c1","text":"Black''s b2 allows a mill at c1."}}');
INSERT INTO "reviews" VALUES('pI53iauKkIM2',5,3,1798357406188,'TRzjVmgMs5JX','[[[["d6","d2","f4","b4","g7","d7","g4","e4","g1xe4","e4","f6","b6"],-7,null],[["d6","d2","f4","b4","g7","d7","g4","e4","g1xe4","e4","f6","b6"],-7,null]],[[["d2","f4","g4","b4","f6","d3","c4","d1","d7","a1","g1","g7"],-2,null],[["a1","f4","d2","g7","d1","d3","g1xd3","d3","b4","f6","b6","f2xb6"],-56,null]],[[["f4","b4","d2","g4","d3","d1","g1","f2","c4","d5","b6","f6","c3"],53,null],[["b6","f6","d2","b4","f2","e4","b2xb4","b4","d7","d5","g4","a4","c4"],-4,null]]]',NULL);
CREATE TABLE seeks (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	node_id TEXT NOT NULL, 
	pool TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	game_id TEXT, 
	CONSTRAINT pk_seeks PRIMARY KEY (id)
);
INSERT INTO "seeks" VALUES('s0qaCu3Rqmt0','qZX5AzwUFZoA','k1uePABgkb57','untimed casual',1798357401755,'{"id":"s0qaCu3Rqmt0","player":"qZX5AzwUFZoA","since":1798357401755,"strengths":{"morris12":[1500,true]},"time_control":null,"rated":false,"side":"random","rating_range":null,"avoids":[]}',NULL);
CREATE TABLE sign_in_marks (
	"key" TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	CONSTRAINT pk_sign_in_marks PRIMARY KEY ("key")
);
INSERT INTO "sign_in_marks" VALUES('459770d78cca52869f28ad72f73477e903a4dbcb8710782aad4e330f49961a19',1806133342805);
CREATE TABLE tallies (
	player_id TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	wins INTEGER NOT NULL, 
	draws INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (player_id), 
	CONSTRAINT fk_tallies_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tallies" VALUES('rbqyvrPwvWm0',1798357341124,0,1,0);
CREATE TABLE tokens (
	id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	label TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (id), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_tokens_digest UNIQUE (digest)
);
INSERT INTO "tokens" VALUES('56Y88dfqKhKV','88b3c3a300b4229e634c224744524b439884532dcb1e452a8d85c1e4533dca32','PLSNnk9Q0421','session','',1798357334304,1832917334304);
INSERT INTO "tokens" VALUES('uxUL0ZmxAkHl','807467b2a56dd14306a58a5caf8fdc687d9dd7af0f38bf8fcc6d8f0def12d0e9','LW4nlABCziM9','session','',1798357334655,1832917334655);
INSERT INTO "tokens" VALUES('GCmSTwM0Ip0P','231a66648059914a5f69f19a3243f54048b05700a92b91d2208f21714f282616','rbqyvrPwvWm0','session','',1798357334768,1832917334768);
INSERT INTO "tokens" VALUES('4PnxePLW2qEX','999629ce11eef9d5efbd5bcbb0b49538740c124b2d9274b25c54909b83bdbe91','x3ngzxnHTxWU','session','',1798357334892,1832917334892);
INSERT INTO "tokens" VALUES('vPCJk0BGC85u','33fbd797c69a76c18943626da9860e967b7d360c9bcdad790687aa2eb8c6bcf1','X4UQiOMynpNe','session','',1798357334914,1832917334914);
INSERT INTO "tokens" VALUES('XdxLUnndnc2w','ca0dd6279952f002e953531695e482c45ab59e364d1b1229059830fe73b9408c','f1jmVWyo21u5','session','',1798357334942,1832917334942);
INSERT INTO "tokens" VALUES('h1PcRhmbvGn2','74a595ad7c75dbd973db23d10c0ffc6014d83a54a89c2d0004f22c8aee4282e9','LxVgXBqE6XmQ','session','',1798357335062,1832917335062);
INSERT INTO "tokens" VALUES('2nPqOf7mwHPd','7a7b9b3ef6e60e947574f39529d3d85c224908e6859b8d08357cf8e406792e16','qZX5AzwUFZoA','session','',1798357342979,1832917342979);
INSERT INTO "tokens" VALUES('AgsxXzr5SinY','15d80c1f82d2f1d4ffe12c41c2433119f7b5fae4bf174d88bfa960adbe253254','DGIKOhMv8kEc','session','',1798357343080,1832917343080);
INSERT INTO "tokens" VALUES('jBmHviS9QXm5','18ff85072fb3327b48a5ee2886101fd01798f0d664afaad4faa1ffef32a44555','PZQpdsTle5T3','session','',1798357360629,1832917360629);
INSERT INTO "tokens" VALUES('rxnKOpNisMPY','4a3c187f5f42afd446af49c08e5abde1cd0ed6076b09a1d6dadf9af8038597ad','x3ngzxnHTxWU','api','The club''s laptop',1798357401139,1829893401139);
CREATE INDEX ix_challenges_challenger_id ON challenges (challenger_id);
CREATE INDEX ix_challenges_opponent_id ON challenges (opponent_id);
CREATE INDEX ix_challenges_rematch_of ON challenges (rematch_of);
CREATE INDEX ix_challenges_status_created_at ON challenges (status, created_at);
CREATE INDEX ix_games_black_id ON games (black_id) WHERE check_at IS NOT NULL;
CREATE INDEX ix_games_black_id_created_at_id ON games (black_id, created_at, id);
CREATE INDEX ix_games_black_id_variant_rated_winner_created_at_id ON games (black_id, variant, rated, winner, created_at, id) WHERE reason <> 'aborted' AND source <> 'import';
CREATE INDEX ix_games_check_at ON games (check_at) WHERE check_at IS NOT NULL;
CREATE INDEX ix_games_ended_at ON games (ended_at) WHERE reason = 'aborted';
CREATE INDEX ix_games_importer_id_created_at_id ON games (importer_id, created_at, id) WHERE importer_id IS NOT NULL;
CREATE INDEX ix_games_quitter_id_ended_at ON games (quitter_id, ended_at) WHERE quitter_id IS NOT NULL;
CREATE UNIQUE INDEX ix_games_rematch_of ON games (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX ix_games_variant_rated_winner_created_at_id ON games (variant, rated, winner, created_at, id) WHERE reason <> 'aborted' AND source <> 'import';
CREATE INDEX ix_games_white_id ON games (white_id) WHERE check_at IS NOT NULL;
CREATE INDEX ix_games_white_id_black_id_created_at_id ON games (white_id, black_id, created_at, id) WHERE reason <> 'aborted' AND source <> 'import';
CREATE INDEX ix_games_white_id_created_at_id ON games (white_id, created_at, id);
CREATE INDEX ix_games_white_id_variant_rated_winner_created_at_id ON games (white_id, variant, rated, winner, created_at, id) WHERE reason <> 'aborted' AND source <> 'import';
CREATE INDEX ix_letters_sent_at ON letters (sent_at);
CREATE INDEX ix_players_changed_at ON players (changed_at) WHERE changed_at IS NOT NULL;
CREATE INDEX ix_players_clear_at ON players (clear_at) WHERE clear_at IS NOT NULL;
CREATE INDEX ix_players_name_key ON players (name_key) WHERE kind = 'bot';
CREATE UNIQUE INDEX ix_rating_changes_player_id_variant_number ON rating_changes (player_id, variant, number);
CREATE INDEX ix_ratings_established_until ON ratings (established_until) WHERE established_until IS NOT NULL;
CREATE INDEX ix_ratings_variant_rating_player_id ON ratings (variant, rating, player_id) WHERE established_until IS NOT NULL;
CREATE INDEX ix_seeks_created_at ON seeks (created_at);
CREATE UNIQUE INDEX ix_seeks_player_id ON seeks (player_id) WHERE game_id IS NULL;
CREATE INDEX ix_seeks_pool ON seeks (pool);
CREATE INDEX ix_sign_in_marks_until ON sign_in_marks (until);
CREATE INDEX ix_blocks_blocked_id ON blocks (blocked_id);
CREATE INDEX ix_chat_lines_game_id_sent_at ON chat_lines (game_id, sent_at);
CREATE INDEX ix_chat_lines_player_id ON chat_lines (player_id);
CREATE INDEX ix_reports_game_id ON reports (game_id) WHERE game_id IS NOT NULL;
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_reviews_due_at ON reviews (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_tokens_expires_at ON tokens (expires_at);
CREATE INDEX ix_tokens_player_id ON tokens (player_id);
COMMIT;
