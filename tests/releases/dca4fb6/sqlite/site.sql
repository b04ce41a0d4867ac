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
INSERT INTO "blocks" VALUES('JlUzWrv6O0SH','mRkug7AsSD3B');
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
INSERT INTO "challenges" VALUES('ITsyP3MoEDgB','accepted','JlUzWrv6O0SH','SsBp3x0dcCzc','shax',10800,180,1,'white',NULL,'UXIKw1SLZ2mx',1798518485437);
INSERT INTO "challenges" VALUES('6Rl4uVcgtfhQ','accepted','JlUzWrv6O0SH','SsBp3x0dcCzc','shax',10800,180,1,'black','UXIKw1SLZ2mx','LEwpviIYWjYv',1798518485698);
INSERT INTO "challenges" VALUES('V5FcVsHrOmdR','accepted','SsBp3x0dcCzc','tRx8VvOT8ooB','morris3',NULL,NULL,0,'white',NULL,'eg9gMxRWsJl9',1798518486159);
INSERT INTO "challenges" VALUES('3xCatHeEDcNQ','withdrawn','JlUzWrv6O0SH','tRx8VvOT8ooB','shax',NULL,NULL,0,'random',NULL,NULL,1798518486470);
INSERT INTO "challenges" VALUES('kjBOiFflNYBe','declined','pUd9nEQ1Cyk2','tRx8VvOT8ooB','shax',NULL,NULL,0,'random',NULL,NULL,1798518486851);
INSERT INTO "challenges" VALUES('3Gvn27rDV825','accepted','pIoztEL2jwSr','pUd9nEQ1Cyk2','morris3',10800,180,1,'white',NULL,'3PrAM6cu6UtW',1798518568709);
INSERT INTO "challenges" VALUES('N814NEa1DIKo','accepted','pUd9nEQ1Cyk2','pIoztEL2jwSr','morris3',10800,180,1,'white',NULL,'iKuedrJqQsWn',1798518568830);
INSERT INTO "challenges" VALUES('ocjIEfR0HROl','accepted','pIoztEL2jwSr','pUd9nEQ1Cyk2','morris3',10800,180,1,'white',NULL,'Orah0xB9OYDx',1798518568984);
INSERT INTO "challenges" VALUES('26zlkieaiO1X','accepted','pUd9nEQ1Cyk2','pIoztEL2jwSr','morris3',10800,180,1,'white',NULL,'1GDLAnzBXbQU',1798518569120);
INSERT INTO "challenges" VALUES('mAs9L9fHTBll','accepted','pIoztEL2jwSr','pUd9nEQ1Cyk2','morris3',10800,180,1,'white',NULL,'RpEqngUujC16',1798518569282);
INSERT INTO "challenges" VALUES('0ZtPyQ2cm746','accepted','pUd9nEQ1Cyk2','pIoztEL2jwSr','morris3',10800,180,1,'white',NULL,'cOp6ULUluA6h',1798518569489);
INSERT INTO "challenges" VALUES('9Tmm3V4W1S8t','accepted','pIoztEL2jwSr','pUd9nEQ1Cyk2','morris3',10800,180,1,'white',NULL,'vYc8XXIzfPnA',1798518569614);
INSERT INTO "challenges" VALUES('gjhSTDK3J6vD','accepted','pUd9nEQ1Cyk2','pIoztEL2jwSr','morris3',10800,180,1,'white',NULL,'1LxamL6Ny3Ub',1798518569810);
INSERT INTO "challenges" VALUES('eRednSNUiEIh','accepted','pIoztEL2jwSr','pUd9nEQ1Cyk2','morris3',10800,180,1,'white',NULL,'yIgNRICHVatl',1798518569927);
INSERT INTO "challenges" VALUES('OOVccBC9XTvA','accepted','pUd9nEQ1Cyk2','pIoztEL2jwSr','morris3',10800,180,1,'white',NULL,'3hOOZckK8mI4',1798518570064);
INSERT INTO "challenges" VALUES('K9oTW1pN5Tcs','accepted','pIoztEL2jwSr','pUd9nEQ1Cyk2','morris3',10800,180,1,'white',NULL,'hpBtKEYeAMri',1798518570198);
INSERT INTO "challenges" VALUES('gUEKs2CRQTd3','accepted','pUd9nEQ1Cyk2','pIoztEL2jwSr','morris3',10800,180,1,'white',NULL,'rOxwpgmraLyw',1798518570359);
INSERT INTO "challenges" VALUES('EhokgbcRQj3l','accepted','pIoztEL2jwSr','pUd9nEQ1Cyk2','morris3',10800,180,1,'white',NULL,'KhkIQqXj7swy',1798518570492);
INSERT INTO "challenges" VALUES('sfq3gSrEaQNt','accepted','pUd9nEQ1Cyk2','pIoztEL2jwSr','morris3',10800,180,1,'white',NULL,'1ODGsZTRHjvD',1798518570653);
INSERT INTO "challenges" VALUES('jz2zPCsIxlIa','accepted','JlUzWrv6O0SH','SsBp3x0dcCzc','shax',10800,180,1,'white',NULL,'7balIdufrGBQ',1798518571666);
INSERT INTO "challenges" VALUES('8QHHbMf5Roys','open','pUd9nEQ1Cyk2','pIoztEL2jwSr','morris6',NULL,NULL,0,'black',NULL,NULL,1798518572365);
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
INSERT INTO "chat_lines" VALUES('kSdYptkBtq9w','fzlzjpxrpbOy','pUd9nEQ1Cyk2','Ciyaar wanaagsan, saaxiib! ''é'' <b> 🙂',NULL,1798518481324);
INSERT INTO "chat_lines" VALUES('MXDoj8O674Yd','fzlzjpxrpbOy','RsJZziEWtVj6','Good game','good_game',1798518481353);
INSERT INTO "chat_lines" VALUES('KzQfxjFq1b7e','ltlGhUbRbubE','mRkug7AsSD3B','You''re too slow',NULL,1798518491479);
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
INSERT INTO "events" VALUES('0lEVmCPC841C',0,'{"type":"created","at":1798518571140,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('0lEVmCPC841C',1,'{"type":"ended","at":1798518571148,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('1GDLAnzBXbQU',0,'{"type":"created","at":1798518569159,"variant":"morris3","source":"challenge","white":"pUd9nEQ1Cyk2","black":"pIoztEL2jwSr","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('1GDLAnzBXbQU',1,'{"type":"moved","at":1798518569224,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('1GDLAnzBXbQU',2,'{"type":"moved","at":1798518569235,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('1GDLAnzBXbQU',3,'{"type":"ended","at":1798518569245,"winner":"white","reason":"resignation","clock":[10799990,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('1LxamL6Ny3Ub',0,'{"type":"created","at":1798518569842,"variant":"morris3","source":"challenge","white":"pUd9nEQ1Cyk2","black":"pIoztEL2jwSr","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('1LxamL6Ny3Ub',1,'{"type":"moved","at":1798518569867,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('1LxamL6Ny3Ub',2,'{"type":"moved","at":1798518569873,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('1LxamL6Ny3Ub',3,'{"type":"ended","at":1798518569882,"winner":"white","reason":"resignation","clock":[10799991,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('1ODGsZTRHjvD',0,'{"type":"created","at":1798518570686,"variant":"morris3","source":"challenge","white":"pUd9nEQ1Cyk2","black":"pIoztEL2jwSr","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('1ODGsZTRHjvD',1,'{"type":"moved","at":1798518570728,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('1ODGsZTRHjvD',2,'{"type":"moved","at":1798518570737,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('1ODGsZTRHjvD',3,'{"type":"ended","at":1798518570744,"winner":"white","reason":"resignation","clock":[10799993,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('1mQv8rWbBVQF',0,'{"type":"created","at":1798518570770,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('1mQv8rWbBVQF',1,'{"type":"ended","at":1798518570778,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('2O9DDmC0go6z',0,'{"type":"created","at":1798518570942,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('2O9DDmC0go6z',1,'{"type":"ended","at":1798518570953,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('3PrAM6cu6UtW',0,'{"type":"created","at":1798518568736,"variant":"morris3","source":"challenge","white":"pIoztEL2jwSr","black":"pUd9nEQ1Cyk2","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('3PrAM6cu6UtW',1,'{"type":"moved","at":1798518568773,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('3PrAM6cu6UtW',2,'{"type":"moved","at":1798518568794,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('3PrAM6cu6UtW',3,'{"type":"ended","at":1798518568805,"winner":"white","reason":"resignation","clock":[10799989,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('3hOOZckK8mI4',0,'{"type":"created","at":1798518570094,"variant":"morris3","source":"challenge","white":"pUd9nEQ1Cyk2","black":"pIoztEL2jwSr","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('3hOOZckK8mI4',1,'{"type":"moved","at":1798518570127,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('3hOOZckK8mI4',2,'{"type":"moved","at":1798518570132,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('3hOOZckK8mI4',3,'{"type":"ended","at":1798518570146,"winner":"white","reason":"resignation","clock":[10799986,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('3n44aGuLiV8o',0,'{"type":"created","at":1798518570980,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('3n44aGuLiV8o',1,'{"type":"ended","at":1798518570992,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('3wP9CmC8xd6f',0,'{"type":"created","at":1798518571377,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('3wP9CmC8xd6f',1,'{"type":"ended","at":1798518571392,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('5BFq9bn3Hw23',0,'{"type":"created","at":1798518571267,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('5BFq9bn3Hw23',1,'{"type":"ended","at":1798518571293,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('5Q0sCJEbbbzL',0,'{"type":"created","at":1798518571509,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('5Q0sCJEbbbzL',1,'{"type":"ended","at":1798518571523,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('5lauC1PUiAzf',0,'{"type":"created","at":1798518571574,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('5lauC1PUiAzf',1,'{"type":"ended","at":1798518571599,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('5wiDm9zSOcd9',0,'{"type":"created","at":1798518571131,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('5wiDm9zSOcd9',1,'{"type":"ended","at":1798518571135,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('7balIdufrGBQ',0,'{"type":"created","at":1798518571683,"variant":"shax","source":"challenge","white":"JlUzWrv6O0SH","black":"SsBp3x0dcCzc","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('7balIdufrGBQ',1,'{"type":"moved","at":1798518571719,"move":"d6","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('7balIdufrGBQ',2,'{"type":"moved","at":1798518571721,"move":"f4","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('7balIdufrGBQ',3,'{"type":"moved","at":1798518571723,"move":"b4","clock":[10980000,10800000,"black",1000,1000]}');
INSERT INTO "events" VALUES('7balIdufrGBQ',4,'{"type":"moved","at":1798518571727,"move":"d2","clock":[10980000,10979996,"white",1000,1000]}');
INSERT INTO "events" VALUES('A0XLIG3ys8DU',0,'{"type":"created","at":1798518485097,"variant":"morris6","source":"seek","white":"SsBp3x0dcCzc","black":"RsJZziEWtVj6"}');
INSERT INTO "events" VALUES('A0XLIG3ys8DU',1,'{"type":"moved","at":1798518485329,"move":"a1"}');
INSERT INTO "events" VALUES('A0XLIG3ys8DU',2,'{"type":"moved","at":1798518485341,"move":"a3"}');
INSERT INTO "events" VALUES('A0XLIG3ys8DU',3,'{"type":"ended","at":1798518485360,"winner":"white","reason":"resignation"}');
INSERT INTO "events" VALUES('Agh8mC1WsP9H',0,'{"type":"created","at":1798518570790,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('Agh8mC1WsP9H',1,'{"type":"ended","at":1798518570805,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('AoVcqfR5SN3Z',0,'{"type":"created","at":1798518558017,"variant":"shax","source":"import"}');
INSERT INTO "events" VALUES('AoVcqfR5SN3Z',1,'{"type":"moved","at":1798518558017,"move":"d6","clock":[300000,300000,null,1000,1000]}');
INSERT INTO "events" VALUES('AoVcqfR5SN3Z',2,'{"type":"moved","at":1798518558017,"move":"f4","clock":[300000,298000,null,1000,1000]}');
INSERT INTO "events" VALUES('AoVcqfR5SN3Z',3,'{"type":"moved","at":1798518558017,"move":"b4","clock":[281000,298000,null,1000,1000]}');
INSERT INTO "events" VALUES('AoVcqfR5SN3Z',4,'{"type":"moved","at":1798518558017,"move":"d2","clock":[281000,290000,null,1000,1000]}');
INSERT INTO "events" VALUES('AoVcqfR5SN3Z',5,'{"type":"ended","at":1798518558017,"winner":"black","reason":"recorded","clock":[281000,290000,null,1000,1000]}');
INSERT INTO "events" VALUES('BMwBDwINshUq',0,'{"type":"created","at":1798518483543,"variant":"morris3","source":"seek","white":"JlUzWrv6O0SH","black":"SsBp3x0dcCzc","time_control":{"initial":600,"increment":5},"rated":true}');
INSERT INTO "events" VALUES('BMwBDwINshUq',1,'{"type":"moved","at":1798518484562,"move":"a1","clock":[600000,600000,null,1000,1000]}');
INSERT INTO "events" VALUES('BMwBDwINshUq',2,'{"type":"moved","at":1798518484586,"move":"a2","clock":[600000,600000,"white",1000,1000]}');
INSERT INTO "events" VALUES('BMwBDwINshUq',3,'{"type":"moved","at":1798518484629,"move":"b1","clock":[604967,600000,"black",1000,1000]}');
INSERT INTO "events" VALUES('BMwBDwINshUq',4,'{"type":"moved","at":1798518484662,"move":"b2","clock":[604967,604968,"white",1000,1000]}');
INSERT INTO "events" VALUES('BMwBDwINshUq',5,'{"type":"moved","at":1798518484712,"move":"c1","clock":[609927,604968,null,1000,1000]}');
INSERT INTO "events" VALUES('BMwBDwINshUq',6,'{"type":"ended","at":1798518484712,"winner":"white","reason":"mill","clock":[609927,604968,null,1000,1000]}');
INSERT INTO "events" VALUES('Br6lqHJQ9sEG',0,'{"type":"created","at":1798518571031,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('Br6lqHJQ9sEG',1,'{"type":"ended","at":1798518571045,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('Ckja1qyT8BQp',0,'{"type":"created","at":1798518482707,"variant":"morris12","source":"self","white":"RsJZziEWtVj6","black":"RsJZziEWtVj6","position":"WBW/BWB/WBB/WBBBWW/WBW/WBB/BW. w 0 0 - - 10"}');
INSERT INTO "events" VALUES('Ckja1qyT8BQp',1,'{"type":"moved","at":1798518482844,"move":"g4-g1"}');
INSERT INTO "events" VALUES('Ckja1qyT8BQp',2,'{"type":"ended","at":1798518482844,"winner":"white","reason":"blocked"}');
INSERT INTO "events" VALUES('DSvsD10du1uj',0,'{"type":"created","at":1798518571436,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('DSvsD10du1uj',1,'{"type":"ended","at":1798518571451,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('DxqMCd4K9TOl',0,'{"type":"created","at":1798518571309,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('DxqMCd4K9TOl',1,'{"type":"ended","at":1798518571331,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('ED3tlPYLy1Zx',0,'{"type":"created","at":1798518482159,"variant":"morris3","source":"self","white":"RsJZziEWtVj6","black":"RsJZziEWtVj6","position":".BB/.W./W.W b 0 1 - - 0"}');
INSERT INTO "events" VALUES('ED3tlPYLy1Zx',1,'{"type":"moved","at":1798518482196,"move":"a3"}');
INSERT INTO "events" VALUES('ED3tlPYLy1Zx',2,'{"type":"ended","at":1798518482196,"winner":"black","reason":"mill"}');
INSERT INTO "events" VALUES('FMaMLBNzC97v',0,'{"type":"created","at":1798518570925,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('FMaMLBNzC97v',1,'{"type":"ended","at":1798518570934,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('FkzxA1P55ncS',0,'{"type":"created","at":1798518571249,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('FkzxA1P55ncS',1,'{"type":"ended","at":1798518571259,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('GulvU123PAJR',0,'{"type":"created","at":1798518571476,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('GulvU123PAJR',1,'{"type":"ended","at":1798518571500,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('HTqAE8m5H6fj',0,'{"type":"created","at":1798518571739,"variant":"morris3","source":"friend","white":"RsJZziEWtVj6"}');
INSERT INTO "events" VALUES('HTqAE8m5H6fj',1,'{"type":"joined","at":1798518571760,"side":"black","player":"SsBp3x0dcCzc"}');
INSERT INTO "events" VALUES('HTqAE8m5H6fj',2,'{"type":"moved","at":1798518571790,"move":"a1"}');
INSERT INTO "events" VALUES('HTqAE8m5H6fj',3,'{"type":"moved","at":1798518571794,"move":"a2"}');
INSERT INTO "events" VALUES('HTqAE8m5H6fj',4,'{"type":"moved","at":1798518571796,"move":"b1"}');
INSERT INTO "events" VALUES('HTqAE8m5H6fj',5,'{"type":"moved","at":1798518571803,"move":"b2"}');
INSERT INTO "events" VALUES('HTqAE8m5H6fj',6,'{"type":"offered","at":1798518571804,"kind":"draw","side":"black"}');
INSERT INTO "events" VALUES('J6NtSVVPAul0',0,'{"type":"created","at":1798518570909,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('J6NtSVVPAul0',1,'{"type":"ended","at":1798518570919,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('JUeebXzECxSH',0,'{"type":"created","at":1798518570865,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('JUeebXzECxSH',1,'{"type":"ended","at":1798518570872,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('KhkIQqXj7swy',0,'{"type":"created","at":1798518570527,"variant":"morris3","source":"challenge","white":"pIoztEL2jwSr","black":"pUd9nEQ1Cyk2","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('KhkIQqXj7swy',1,'{"type":"moved","at":1798518570572,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('KhkIQqXj7swy',2,'{"type":"moved","at":1798518570578,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('KhkIQqXj7swy',3,'{"type":"ended","at":1798518570591,"winner":"white","reason":"resignation","clock":[10799987,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('KulF5xEQy92r',0,'{"type":"created","at":1798518482365,"variant":"morris6","source":"self","white":"RsJZziEWtVj6","black":"RsJZziEWtVj6","position":"BW./..W/WWBW/BWB/B.B b 0 0 - - 49"}');
INSERT INTO "events" VALUES('KulF5xEQy92r',1,'{"type":"moved","at":1798518482427,"move":"a1-c1"}');
INSERT INTO "events" VALUES('KulF5xEQy92r',2,'{"type":"ended","at":1798518482427,"winner":null,"reason":"move_limit"}');
INSERT INTO "events" VALUES('LEwpviIYWjYv',0,'{"type":"created","at":1798518485757,"variant":"shax","source":"challenge","white":"SsBp3x0dcCzc","black":"JlUzWrv6O0SH","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('LEwpviIYWjYv',1,'{"type":"moved","at":1798518485847,"move":"d6","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('LEwpviIYWjYv',2,'{"type":"moved","at":1798518485865,"move":"f4","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('LEwpviIYWjYv',3,'{"type":"offered","at":1798518485880,"kind":"draw","side":"white"}');
INSERT INTO "events" VALUES('LEwpviIYWjYv',4,'{"type":"ended","at":1798518485889,"winner":null,"reason":"agreement","clock":[10799976,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('MIhVhNulkbz0',0,'{"type":"created","at":1798518571004,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('MIhVhNulkbz0',1,'{"type":"ended","at":1798518571017,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('Mnwizks15toB',0,'{"type":"created","at":1798518571334,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('Mnwizks15toB',1,'{"type":"ended","at":1798518571347,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('Orah0xB9OYDx',0,'{"type":"created","at":1798518569011,"variant":"morris3","source":"challenge","white":"pIoztEL2jwSr","black":"pUd9nEQ1Cyk2","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('Orah0xB9OYDx',1,'{"type":"moved","at":1798518569049,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('Orah0xB9OYDx',2,'{"type":"moved","at":1798518569057,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('Orah0xB9OYDx',3,'{"type":"ended","at":1798518569063,"winner":"white","reason":"resignation","clock":[10799994,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('PVsV9Xdv3GpZ',0,'{"type":"created","at":1798518571061,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('PVsV9Xdv3GpZ',1,'{"type":"ended","at":1798518571083,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('RIkNO7ZDMQ2y',0,'{"type":"created","at":1798518571552,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('RIkNO7ZDMQ2y',1,'{"type":"ended","at":1798518571564,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('RTBHRKdXhy0I',0,'{"type":"created","at":1798518489509,"variant":"morris6","source":"friend","white":"HsBeBzJTz7WZ"}');
INSERT INTO "events" VALUES('RTBHRKdXhy0I',1,'{"type":"joined","at":1798518489746,"side":"black","player":"SsBp3x0dcCzc"}');
INSERT INTO "events" VALUES('RTBHRKdXhy0I',2,'{"type":"moved","at":1798518489951,"move":"a1"}');
INSERT INTO "events" VALUES('RTBHRKdXhy0I',3,'{"type":"moved","at":1798518489960,"move":"a3"}');
INSERT INTO "events" VALUES('RTBHRKdXhy0I',4,'{"type":"ended","at":1798518490805,"winner":"black","reason":"resignation"}');
INSERT INTO "events" VALUES('RpEqngUujC16',0,'{"type":"created","at":1798518569332,"variant":"morris3","source":"challenge","white":"pIoztEL2jwSr","black":"pUd9nEQ1Cyk2","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('RpEqngUujC16',1,'{"type":"moved","at":1798518569405,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('RpEqngUujC16',2,'{"type":"moved","at":1798518569421,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('RpEqngUujC16',3,'{"type":"ended","at":1798518569431,"winner":"white","reason":"resignation","clock":[10799990,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('S3el9ZdClWbz',0,'{"type":"created","at":1798518477577,"variant":"shax","source":"friend","white":"77olQV0tSh80","time_control":{"initial":150,"increment":0}}');
INSERT INTO "events" VALUES('S3el9ZdClWbz',1,'{"type":"joined","at":1798518477641,"side":"black","player":"fBTWAY555AQT"}');
INSERT INTO "events" VALUES('S3el9ZdClWbz',2,'{"type":"moved","at":1798518477686,"move":"d6","clock":[150000,150000,null,1000,1000]}');
INSERT INTO "events" VALUES('S3el9ZdClWbz',3,'{"type":"moved","at":1798518477693,"move":"f4","clock":[150000,150000,"white",1000,1000]}');
INSERT INTO "events" VALUES('S3el9ZdClWbz',4,'{"type":"ended","at":1798518559141,"winner":"white","reason":"abandoned","clock":[68552,150000,null,1000,1000],"quitter":"black"}');
INSERT INTO "events" VALUES('SVur7qgBoDBD',0,'{"type":"created","at":1798518570816,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('SVur7qgBoDBD',1,'{"type":"ended","at":1798518570829,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('UXIKw1SLZ2mx',0,'{"type":"created","at":1798518485574,"variant":"shax","source":"challenge","white":"JlUzWrv6O0SH","black":"SsBp3x0dcCzc","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('UXIKw1SLZ2mx',1,'{"type":"moved","at":1798518485649,"move":"d6","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('UXIKw1SLZ2mx',2,'{"type":"moved","at":1798518485654,"move":"f4","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('UXIKw1SLZ2mx',3,'{"type":"moved","at":1798518485658,"move":"b4","clock":[10980000,10800000,"black",1000,1000]}');
INSERT INTO "events" VALUES('UXIKw1SLZ2mx',4,'{"type":"ended","at":1798518485667,"winner":"black","reason":"resignation","clock":[10980000,10799991,null,1000,1000]}');
INSERT INTO "events" VALUES('VTcQlWYB6tdN',0,'{"type":"created","at":1798518559168,"variant":"morris12","source":"friend","white":"JlUzWrv6O0SH","time_control":{"initial":10800,"increment":180}}');
INSERT INTO "events" VALUES('VTcQlWYB6tdN',1,'{"type":"joined","at":1798518559209,"side":"black","player":"RsJZziEWtVj6"}');
INSERT INTO "events" VALUES('VTcQlWYB6tdN',2,'{"type":"moved","at":1798518559254,"move":"d6","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('VTcQlWYB6tdN',3,'{"type":"moved","at":1798518559269,"move":"f4","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('VTcQlWYB6tdN',4,'{"type":"time_returned","at":1798518562339,"clock":[10809991,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('VTcQlWYB6tdN',5,'{"type":"moved","at":1798518562339,"move":"b4","clock":[10989991,10800000,"black",1000,1000]}');
INSERT INTO "events" VALUES('VTcQlWYB6tdN',6,'{"type":"ended","at":1798518562345,"winner":"white","reason":"resignation","clock":[10989991,10799994,null,1000,1000]}');
INSERT INTO "events" VALUES('VqiZUMi7Y7KD',0,'{"type":"created","at":1798518571154,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('VqiZUMi7Y7KD',1,'{"type":"ended","at":1798518571160,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('W3u8Gx2YiJ1r',0,'{"type":"created","at":1798518571400,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('W3u8Gx2YiJ1r',1,'{"type":"ended","at":1798518571425,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('X6iwxjaacLQd',0,'{"type":"created","at":1798518570842,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('X6iwxjaacLQd',1,'{"type":"ended","at":1798518570857,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('XdMoJEnaYvsm',0,'{"type":"created","at":1798518572339,"variant":"morris9","source":"friend","white":"77olQV0tSh80","time_control":{"initial":10800,"increment":180}}');
INSERT INTO "events" VALUES('YLIYPG9d7fOd',0,'{"type":"created","at":1798518571356,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('YLIYPG9d7fOd',1,'{"type":"ended","at":1798518571365,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('ZrUkENpb1052',0,'{"type":"created","at":1798518571184,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('ZrUkENpb1052',1,'{"type":"ended","at":1798518571205,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('aKc8G87DFr65',0,'{"type":"created","at":1798518570878,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('aKc8G87DFr65',1,'{"type":"ended","at":1798518570894,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('cOp6ULUluA6h',0,'{"type":"created","at":1798518569526,"variant":"morris3","source":"challenge","white":"pUd9nEQ1Cyk2","black":"pIoztEL2jwSr","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('cOp6ULUluA6h',1,'{"type":"moved","at":1798518569555,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('cOp6ULUluA6h',2,'{"type":"moved","at":1798518569566,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('cOp6ULUluA6h',3,'{"type":"ended","at":1798518569575,"winner":"white","reason":"resignation","clock":[10799991,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('dZ2KgaS4vhTR',0,'{"type":"created","at":1798518482904,"variant":"shax","source":"self","white":"RsJZziEWtVj6","black":"RsJZziEWtVj6","position":"WBW/.BW/BWB/WBWWWB/BWB/WBB/BWW b 0 1 - - 0"}');
INSERT INTO "events" VALUES('dZ2KgaS4vhTR',1,'{"type":"moved","at":1798518482994,"move":"b6"}');
INSERT INTO "events" VALUES('dZ2KgaS4vhTR',2,'{"type":"ended","at":1798518482994,"winner":null,"reason":"no_jare"}');
INSERT INTO "events" VALUES('eJH4m4SsWMA2',0,'{"type":"created","at":1798518482262,"variant":"shax","source":"self","white":"RsJZziEWtVj6","black":"RsJZziEWtVj6","position":"..W/W.W/..B/.....W/WWW/B.W/BW. w 0 0 - - 3"}');
INSERT INTO "events" VALUES('eJH4m4SsWMA2',1,'{"type":"moved","at":1798518482318,"move":"f2-d2xb2"}');
INSERT INTO "events" VALUES('eJH4m4SsWMA2',2,'{"type":"ended","at":1798518482318,"winner":"white","reason":"two_pieces"}');
INSERT INTO "events" VALUES('eg9gMxRWsJl9',0,'{"type":"created","at":1798518486206,"variant":"morris3","source":"challenge","white":"SsBp3x0dcCzc","black":"tRx8VvOT8ooB"}');
INSERT INTO "events" VALUES('eg9gMxRWsJl9',1,'{"type":"moved","at":1798518486259,"move":"a1"}');
INSERT INTO "events" VALUES('eg9gMxRWsJl9',2,'{"type":"moved","at":1798518486268,"move":"a2"}');
INSERT INTO "events" VALUES('eg9gMxRWsJl9',3,'{"type":"moved","at":1798518486276,"move":"b1"}');
INSERT INTO "events" VALUES('eg9gMxRWsJl9',4,'{"type":"moved","at":1798518486283,"move":"b2"}');
INSERT INTO "events" VALUES('eg9gMxRWsJl9',5,'{"type":"moved","at":1798518486294,"move":"c1"}');
INSERT INTO "events" VALUES('eg9gMxRWsJl9',6,'{"type":"ended","at":1798518486294,"winner":"white","reason":"mill"}');
INSERT INTO "events" VALUES('etaIO7QT7swF',0,'{"type":"created","at":1798518483150,"variant":"shax-traditional","source":"friend","white":"RsJZziEWtVj6"}');
INSERT INTO "events" VALUES('etaIO7QT7swF',1,'{"type":"joined","at":1798518483181,"side":"black","player":"SsBp3x0dcCzc"}');
INSERT INTO "events" VALUES('etaIO7QT7swF',2,'{"type":"ended","at":1798518483225,"winner":null,"reason":"aborted","quitter":"white"}');
INSERT INTO "events" VALUES('fX8iy0uMlfTr',0,'{"type":"created","at":1798518571088,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('fX8iy0uMlfTr',1,'{"type":"ended","at":1798518571105,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('fzlzjpxrpbOy',0,'{"type":"created","at":1798518480126,"variant":"morris9","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('fzlzjpxrpbOy',1,'{"type":"joined","at":1798518480306,"side":"black","player":"RsJZziEWtVj6"}');
INSERT INTO "events" VALUES('fzlzjpxrpbOy',2,'{"type":"moved","at":1798518480716,"move":"d6"}');
INSERT INTO "events" VALUES('fzlzjpxrpbOy',3,'{"type":"moved","at":1798518480745,"move":"a1"}');
INSERT INTO "events" VALUES('fzlzjpxrpbOy',4,'{"type":"moved","at":1798518480787,"move":"b6"}');
INSERT INTO "events" VALUES('fzlzjpxrpbOy',5,'{"type":"moved","at":1798518480830,"move":"a4"}');
INSERT INTO "events" VALUES('fzlzjpxrpbOy',6,'{"type":"moved","at":1798518481161,"move":"f6xa4"}');
INSERT INTO "events" VALUES('fzlzjpxrpbOy',7,'{"type":"offered","at":1798518481195,"kind":"takeback","side":"white"}');
INSERT INTO "events" VALUES('fzlzjpxrpbOy',8,'{"type":"took_back","at":1798518481214,"count":1,"position":".../WW./.../B...../.../.../B.. w 7 7 - - 0"}');
INSERT INTO "events" VALUES('fzlzjpxrpbOy',9,'{"type":"offered","at":1798518481232,"kind":"draw","side":"black"}');
INSERT INTO "events" VALUES('fzlzjpxrpbOy',10,'{"type":"declined","at":1798518481264,"kind":"draw","side":"white"}');
INSERT INTO "events" VALUES('fzlzjpxrpbOy',11,'{"type":"moved","at":1798518481466,"move":"f6xa1"}');
INSERT INTO "events" VALUES('fzlzjpxrpbOy',12,'{"type":"offered","at":1798518481488,"kind":"draw","side":"white"}');
INSERT INTO "events" VALUES('fzlzjpxrpbOy',13,'{"type":"ended","at":1798518481516,"winner":null,"reason":"agreement"}');
INSERT INTO "events" VALUES('gnf2WWkziwOW',0,'{"type":"created","at":1798518571529,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('gnf2WWkziwOW',1,'{"type":"ended","at":1798518571542,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('hpBtKEYeAMri',0,'{"type":"created","at":1798518570230,"variant":"morris3","source":"challenge","white":"pIoztEL2jwSr","black":"pUd9nEQ1Cyk2","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('hpBtKEYeAMri',1,'{"type":"moved","at":1798518570280,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('hpBtKEYeAMri',2,'{"type":"moved","at":1798518570291,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('hpBtKEYeAMri',3,'{"type":"ended","at":1798518570300,"winner":"white","reason":"resignation","clock":[10799991,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('iKuedrJqQsWn',0,'{"type":"created","at":1798518568875,"variant":"morris3","source":"challenge","white":"pUd9nEQ1Cyk2","black":"pIoztEL2jwSr","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('iKuedrJqQsWn',1,'{"type":"moved","at":1798518568917,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('iKuedrJqQsWn',2,'{"type":"moved","at":1798518568926,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('iKuedrJqQsWn',3,'{"type":"ended","at":1798518568939,"winner":"white","reason":"resignation","clock":[10799987,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('j7K9D8Y6Omrg',0,'{"type":"created","at":1798518483089,"variant":"morris12","source":"self","white":"RsJZziEWtVj6","black":"RsJZziEWtVj6","position":".../.../.BW/...WW./BB./.../... w 0 0 - - 9"}');
INSERT INTO "events" VALUES('j7K9D8Y6Omrg',1,'{"type":"moved","at":1798518483122,"move":"e4-a4"}');
INSERT INTO "events" VALUES('j7K9D8Y6Omrg',2,'{"type":"ended","at":1798518483122,"winner":null,"reason":"three_piece_limit"}');
INSERT INTO "events" VALUES('jPbeRaCFidOp',0,'{"type":"created","at":1798518482507,"variant":"morris12","source":"self","white":"RsJZziEWtVj6","black":"RsJZziEWtVj6","position":"WWB/WBB/BBW/WWBBWB/WWB/BWW/B.W b 0 1 - - 0"}');
INSERT INTO "events" VALUES('jPbeRaCFidOp',1,'{"type":"moved","at":1798518482641,"move":"d1"}');
INSERT INTO "events" VALUES('jPbeRaCFidOp',2,'{"type":"ended","at":1798518482641,"winner":null,"reason":"full_board"}');
INSERT INTO "events" VALUES('jSJj0Lv1hNuO',0,'{"type":"created","at":1798518571811,"variant":"morris12","source":"self","white":"RsJZziEWtVj6","black":"RsJZziEWtVj6"}');
INSERT INTO "events" VALUES('jSJj0Lv1hNuO',1,'{"type":"moved","at":1798518571826,"move":"d6"}');
INSERT INTO "events" VALUES('jSJj0Lv1hNuO',2,'{"type":"moved","at":1798518571833,"move":"f4"}');
INSERT INTO "events" VALUES('jSJj0Lv1hNuO',3,'{"type":"moved","at":1798518571838,"move":"b4"}');
INSERT INTO "events" VALUES('jbG5Xlux6oDD',0,'{"type":"created","at":1798518556687,"variant":"morris9","source":"computer","white":"RsJZziEWtVj6","black":"computer","level":1}');
INSERT INTO "events" VALUES('jbG5Xlux6oDD',1,'{"type":"moved","at":1798518557021,"move":"d6"}');
INSERT INTO "events" VALUES('jbG5Xlux6oDD',2,'{"type":"moved","at":1798518557485,"move":"a1"}');
INSERT INTO "events" VALUES('jbG5Xlux6oDD',3,'{"type":"took_back","at":1798518557494,"count":2,"position":".../.../.../....../.../.../... w 9 9 - - 0"}');
INSERT INTO "events" VALUES('jbG5Xlux6oDD',4,'{"type":"moved","at":1798518557497,"move":"f4"}');
INSERT INTO "events" VALUES('jbG5Xlux6oDD',5,'{"type":"moved","at":1798518557958,"move":"b2"}');
INSERT INTO "events" VALUES('jbG5Xlux6oDD',6,'{"type":"ended","at":1798518557969,"winner":"black","reason":"resignation"}');
INSERT INTO "events" VALUES('kvzhzSWsSz7e',0,'{"type":"created","at":1798518562453,"variant":"morris9","source":"friend","white":"RsJZziEWtVj6","time_control":{"initial":2,"increment":0}}');
INSERT INTO "events" VALUES('kvzhzSWsSz7e',1,'{"type":"joined","at":1798518562490,"side":"black","player":"SsBp3x0dcCzc"}');
INSERT INTO "events" VALUES('kvzhzSWsSz7e',2,'{"type":"moved","at":1798518562526,"move":"d6","clock":[2000,2000,null,1000,1000]}');
INSERT INTO "events" VALUES('kvzhzSWsSz7e',3,'{"type":"moved","at":1798518562545,"move":"f4","clock":[2000,2000,"white",1000,1000]}');
INSERT INTO "events" VALUES('kvzhzSWsSz7e',4,'{"type":"ended","at":1798518565797,"winner":"black","reason":"timeout","clock":[0,2000,null,1000,1000]}');
INSERT INTO "events" VALUES('l7gd8TGTOCnm',0,'{"type":"created","at":1798518570959,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('l7gd8TGTOCnm',1,'{"type":"ended","at":1798518570964,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('ltlGhUbRbubE',0,'{"type":"created","at":1798518491347,"variant":"shax","source":"friend","white":"JlUzWrv6O0SH"}');
INSERT INTO "events" VALUES('ltlGhUbRbubE',1,'{"type":"joined","at":1798518491430,"side":"black","player":"mRkug7AsSD3B"}');
INSERT INTO "events" VALUES('ltlGhUbRbubE',2,'{"type":"moved","at":1798518491468,"move":"d6"}');
INSERT INTO "events" VALUES('ltlGhUbRbubE',3,'{"type":"moved","at":1798518491473,"move":"f4"}');
INSERT INTO "events" VALUES('ltlGhUbRbubE',4,'{"type":"ended","at":1798518495452,"winner":"white","reason":"resignation"}');
INSERT INTO "events" VALUES('nCkZeLPm6KZl',0,'{"type":"created","at":1798518571850,"variant":"shax","source":"computer","white":"RsJZziEWtVj6","black":"computer","level":2}');
INSERT INTO "events" VALUES('nCkZeLPm6KZl',1,'{"type":"moved","at":1798518571869,"move":"d6"}');
INSERT INTO "events" VALUES('nCkZeLPm6KZl',2,'{"type":"moved","at":1798518572323,"move":"c5"}');
INSERT INTO "events" VALUES('pfu0TZG79hYV',0,'{"type":"created","at":1798518571111,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('pfu0TZG79hYV',1,'{"type":"ended","at":1798518571124,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('rOxwpgmraLyw',0,'{"type":"created","at":1798518570392,"variant":"morris3","source":"challenge","white":"pUd9nEQ1Cyk2","black":"pIoztEL2jwSr","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('rOxwpgmraLyw',1,'{"type":"moved","at":1798518570443,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('rOxwpgmraLyw',2,'{"type":"moved","at":1798518570446,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('rOxwpgmraLyw',3,'{"type":"ended","at":1798518570450,"winner":"white","reason":"resignation","clock":[10799996,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('tjunOYZFfr0n',0,'{"type":"created","at":1798518558016,"variant":"morris9","source":"import"}');
INSERT INTO "events" VALUES('tjunOYZFfr0n',1,'{"type":"moved","at":1798518558016,"move":"a1"}');
INSERT INTO "events" VALUES('tjunOYZFfr0n',2,'{"type":"moved","at":1798518558016,"move":"a4"}');
INSERT INTO "events" VALUES('tjunOYZFfr0n',3,'{"type":"moved","at":1798518558016,"move":"d1"}');
INSERT INTO "events" VALUES('tjunOYZFfr0n',4,'{"type":"ended","at":1798518558016,"winner":null,"reason":"unfinished"}');
INSERT INTO "events" VALUES('vYc8XXIzfPnA',0,'{"type":"created","at":1798518569654,"variant":"morris3","source":"challenge","white":"pIoztEL2jwSr","black":"pUd9nEQ1Cyk2","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('vYc8XXIzfPnA',1,'{"type":"moved","at":1798518569698,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('vYc8XXIzfPnA',2,'{"type":"moved","at":1798518569714,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('vYc8XXIzfPnA',3,'{"type":"ended","at":1798518569734,"winner":"white","reason":"resignation","clock":[10799980,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('w7GFVhLPxqYN',0,'{"type":"created","at":1798518571458,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('w7GFVhLPxqYN',1,'{"type":"ended","at":1798518571468,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('wEFgwXOYKjrF',0,'{"type":"created","at":1798518571223,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('wEFgwXOYKjrF',1,'{"type":"ended","at":1798518571240,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('xcsKuDs9J9X2',0,'{"type":"created","at":1798518571166,"variant":"morris3","source":"friend","white":"pUd9nEQ1Cyk2"}');
INSERT INTO "events" VALUES('xcsKuDs9J9X2',1,'{"type":"ended","at":1798518571178,"winner":null,"reason":"aborted"}');
INSERT INTO "events" VALUES('yIgNRICHVatl',0,'{"type":"created","at":1798518569960,"variant":"morris3","source":"challenge","white":"pIoztEL2jwSr","black":"pUd9nEQ1Cyk2","time_control":{"initial":10800,"increment":180},"rated":true}');
INSERT INTO "events" VALUES('yIgNRICHVatl',1,'{"type":"moved","at":1798518570002,"move":"a1","clock":[10800000,10800000,null,1000,1000]}');
INSERT INTO "events" VALUES('yIgNRICHVatl',2,'{"type":"moved","at":1798518570011,"move":"a2","clock":[10800000,10800000,"white",1000,1000]}');
INSERT INTO "events" VALUES('yIgNRICHVatl',3,'{"type":"ended","at":1798518570019,"winner":"white","reason":"resignation","clock":[10799992,10800000,null,1000,1000]}');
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
INSERT INTO "games" VALUES('S3el9ZdClWbz','shax','friend','ended','77olQV0tSh80','fBTWAY555AQT',NULL,0,150,0,1798518477577,1798518559141,NULL,'.../.W./.../....B./.../.../... w 11 11 - - 0',2,'white','abandoned','fBTWAY555AQT',NULL,NULL,NULL);
INSERT INTO "games" VALUES('fzlzjpxrpbOy','morris9','friend','ended','pUd9nEQ1Cyk2','RsJZziEWtVj6',NULL,0,NULL,NULL,1798518480126,1798518481516,NULL,'.../WWW/.../B...../.../.../... b 6 7 - - 0',5,NULL,'agreement',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('ED3tlPYLy1Zx','morris3','self','ended','RsJZziEWtVj6','RsJZziEWtVj6',NULL,0,NULL,NULL,1798518482159,1798518482196,NULL,'BBB/.W./W.W w 0 0 - - 0',1,'black','mill',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('eJH4m4SsWMA2','shax','self','ended','RsJZziEWtVj6','RsJZziEWtVj6',NULL,0,NULL,NULL,1798518482262,1798518482318,NULL,'..W/W.W/..B/.....W/WWW/.W./BW. b 0 0 - - 0',1,'white','two_pieces',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('KulF5xEQy92r','morris6','self','ended','RsJZziEWtVj6','RsJZziEWtVj6',NULL,0,NULL,NULL,1798518482365,1798518482427,NULL,'BW./..W/WWBW/BWB/.BB w 0 0 - - 50',1,NULL,'move_limit',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('jPbeRaCFidOp','morris12','self','ended','RsJZziEWtVj6','RsJZziEWtVj6',NULL,0,NULL,NULL,1798518482507,1798518482641,NULL,'WWB/WBB/BBW/WWBBWB/WWB/BWW/BBW w 0 0 - - 0',1,NULL,'full_board',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('Ckja1qyT8BQp','morris12','self','ended','RsJZziEWtVj6','RsJZziEWtVj6',NULL,0,NULL,NULL,1798518482707,1798518482844,NULL,'WBW/BWB/WBB/WBBBW./WBW/WBB/BWW b 0 0 - - 11',1,'white','blocked',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('dZ2KgaS4vhTR','shax','self','ended','RsJZziEWtVj6','RsJZziEWtVj6',NULL,0,NULL,NULL,1798518482904,1798518482994,NULL,'WBW/BBW/BWB/WBWWWB/BWB/WBB/BWW w 0 0 - - 0',1,NULL,'no_jare',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('j7K9D8Y6Omrg','morris12','self','ended','RsJZziEWtVj6','RsJZziEWtVj6',NULL,0,NULL,NULL,1798518483089,1798518483122,NULL,'.../.../.BW/W...W./BB./.../... b 0 0 - - 10',1,NULL,'three_piece_limit',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('etaIO7QT7swF','shax-traditional','friend','ended','RsJZziEWtVj6','SsBp3x0dcCzc',NULL,0,NULL,NULL,1798518483150,1798518483225,NULL,'.../.../.../....../.../.../... w 12 12 - - 0',0,NULL,'aborted','RsJZziEWtVj6',NULL,NULL,NULL);
INSERT INTO "games" VALUES('BMwBDwINshUq','morris3','seek','ended','JlUzWrv6O0SH','SsBp3x0dcCzc',NULL,1,600,5,1798518483543,1798518484712,NULL,'.../BB./WWW b 0 1 - - 0',5,'white','mill',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('A0XLIG3ys8DU','morris6','seek','ended','SsBp3x0dcCzc','RsJZziEWtVj6',NULL,0,NULL,NULL,1798518485097,1798518485360,NULL,'.../.../B.../.../W.. w 5 5 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('UXIKw1SLZ2mx','shax','challenge','ended','JlUzWrv6O0SH','SsBp3x0dcCzc',NULL,1,10800,180,1798518485574,1798518485667,NULL,'.../.W./.../.W..B./.../.../... b 10 11 - - 0',3,'black','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('LEwpviIYWjYv','shax','challenge','ended','SsBp3x0dcCzc','JlUzWrv6O0SH',NULL,1,10800,180,1798518485757,1798518485889,NULL,'.../.W./.../....B./.../.../... w 11 11 - - 0',2,NULL,'agreement',NULL,'UXIKw1SLZ2mx',NULL,NULL);
INSERT INTO "games" VALUES('eg9gMxRWsJl9','morris3','challenge','ended','SsBp3x0dcCzc','tRx8VvOT8ooB',NULL,0,NULL,NULL,1798518486206,1798518486294,NULL,'.../BB./WWW b 0 1 - - 0',5,'white','mill',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('RTBHRKdXhy0I','morris6','friend','ended','HsBeBzJTz7WZ','SsBp3x0dcCzc',NULL,0,NULL,NULL,1798518489509,1798518490805,NULL,'.../.../B.../.../W.. w 5 5 - - 0',2,'black','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('ltlGhUbRbubE','shax','friend','ended','JlUzWrv6O0SH','mRkug7AsSD3B',NULL,0,NULL,NULL,1798518491347,1798518495452,NULL,'.../.W./.../....B./.../.../... w 11 11 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('jbG5Xlux6oDD','morris9','computer','ended','RsJZziEWtVj6','computer',1,0,NULL,NULL,1798518556687,1798518557969,NULL,'.../.../.../....W./.../B../... w 8 8 - - 0',2,'black','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('AoVcqfR5SN3Z','shax','import','ended',NULL,NULL,NULL,0,NULL,NULL,1798518558017,1798518558017,NULL,'.../.W./.../.W..B./.../.B./... w 10 10 - - 0',4,'black','recorded',NULL,NULL,'JlUzWrv6O0SH','{"Event":"Tartanka Hargeysa","Date":"2019.03.09","White":"Faarax","Black":"Sahra"}');
INSERT INTO "games" VALUES('tjunOYZFfr0n','morris9','import','ended',NULL,NULL,NULL,0,NULL,NULL,1798518558016,1798518558016,NULL,'.../.../.../B...../.../.../WW. b 7 8 - - 0',3,NULL,'unfinished',NULL,NULL,'JlUzWrv6O0SH','{"White":"Sahra"}');
INSERT INTO "games" VALUES('VTcQlWYB6tdN','morris12','friend','ended','JlUzWrv6O0SH','RsJZziEWtVj6',NULL,0,10800,180,1798518559168,1798518562345,NULL,'.../.W./.../.W..B./.../.../... b 10 11 - - 0',3,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('kvzhzSWsSz7e','morris9','friend','ended','RsJZziEWtVj6','SsBp3x0dcCzc',NULL,0,2,0,1798518562453,1798518565797,NULL,'.../.W./.../....B./.../.../... w 8 8 - - 0',2,'black','timeout',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('3PrAM6cu6UtW','morris3','challenge','ended','pIoztEL2jwSr','pUd9nEQ1Cyk2',NULL,1,10800,180,1798518568736,1798518568805,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('iKuedrJqQsWn','morris3','challenge','ended','pUd9nEQ1Cyk2','pIoztEL2jwSr',NULL,1,10800,180,1798518568875,1798518568939,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('Orah0xB9OYDx','morris3','challenge','ended','pIoztEL2jwSr','pUd9nEQ1Cyk2',NULL,1,10800,180,1798518569011,1798518569063,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('1GDLAnzBXbQU','morris3','challenge','ended','pUd9nEQ1Cyk2','pIoztEL2jwSr',NULL,1,10800,180,1798518569159,1798518569245,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('RpEqngUujC16','morris3','challenge','ended','pIoztEL2jwSr','pUd9nEQ1Cyk2',NULL,1,10800,180,1798518569332,1798518569431,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('cOp6ULUluA6h','morris3','challenge','ended','pUd9nEQ1Cyk2','pIoztEL2jwSr',NULL,1,10800,180,1798518569526,1798518569575,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('vYc8XXIzfPnA','morris3','challenge','ended','pIoztEL2jwSr','pUd9nEQ1Cyk2',NULL,1,10800,180,1798518569654,1798518569734,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('1LxamL6Ny3Ub','morris3','challenge','ended','pUd9nEQ1Cyk2','pIoztEL2jwSr',NULL,1,10800,180,1798518569842,1798518569882,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('yIgNRICHVatl','morris3','challenge','ended','pIoztEL2jwSr','pUd9nEQ1Cyk2',NULL,1,10800,180,1798518569960,1798518570019,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('3hOOZckK8mI4','morris3','challenge','ended','pUd9nEQ1Cyk2','pIoztEL2jwSr',NULL,1,10800,180,1798518570094,1798518570146,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('hpBtKEYeAMri','morris3','challenge','ended','pIoztEL2jwSr','pUd9nEQ1Cyk2',NULL,1,10800,180,1798518570230,1798518570300,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('rOxwpgmraLyw','morris3','challenge','ended','pUd9nEQ1Cyk2','pIoztEL2jwSr',NULL,1,10800,180,1798518570392,1798518570450,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('KhkIQqXj7swy','morris3','challenge','ended','pIoztEL2jwSr','pUd9nEQ1Cyk2',NULL,1,10800,180,1798518570527,1798518570591,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('1ODGsZTRHjvD','morris3','challenge','ended','pUd9nEQ1Cyk2','pIoztEL2jwSr',NULL,1,10800,180,1798518570686,1798518570744,NULL,'.../B../W.. w 2 2 - - 0',2,'white','resignation',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('1mQv8rWbBVQF','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518570770,1798518570778,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('Agh8mC1WsP9H','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518570790,1798518570805,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('SVur7qgBoDBD','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518570816,1798518570829,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('X6iwxjaacLQd','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518570842,1798518570857,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('JUeebXzECxSH','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518570865,1798518570872,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('aKc8G87DFr65','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518570878,1798518570894,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('J6NtSVVPAul0','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518570909,1798518570919,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('FMaMLBNzC97v','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518570925,1798518570934,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('2O9DDmC0go6z','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518570942,1798518570953,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('l7gd8TGTOCnm','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518570959,1798518570964,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('3n44aGuLiV8o','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518570980,1798518570992,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('MIhVhNulkbz0','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571004,1798518571017,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('Br6lqHJQ9sEG','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571031,1798518571045,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('PVsV9Xdv3GpZ','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571061,1798518571083,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('fX8iy0uMlfTr','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571088,1798518571105,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('pfu0TZG79hYV','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571111,1798518571124,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5wiDm9zSOcd9','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571131,1798518571135,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('0lEVmCPC841C','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571140,1798518571148,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('VqiZUMi7Y7KD','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571154,1798518571160,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('xcsKuDs9J9X2','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571166,1798518571178,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('ZrUkENpb1052','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571184,1798518571205,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('wEFgwXOYKjrF','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571223,1798518571240,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('FkzxA1P55ncS','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571249,1798518571259,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5BFq9bn3Hw23','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571267,1798518571293,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('DxqMCd4K9TOl','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571309,1798518571331,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('Mnwizks15toB','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571334,1798518571347,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('YLIYPG9d7fOd','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571356,1798518571365,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('3wP9CmC8xd6f','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571377,1798518571392,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('W3u8Gx2YiJ1r','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571400,1798518571425,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('DSvsD10du1uj','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571436,1798518571451,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('w7GFVhLPxqYN','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571458,1798518571468,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('GulvU123PAJR','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571476,1798518571500,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5Q0sCJEbbbzL','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571509,1798518571523,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('gnf2WWkziwOW','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571529,1798518571542,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('RIkNO7ZDMQ2y','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571552,1798518571564,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5lauC1PUiAzf','morris3','friend','ended','pUd9nEQ1Cyk2',NULL,NULL,0,NULL,NULL,1798518571574,1798518571599,NULL,'.../.../... w 3 3 - - 0',0,NULL,'aborted',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('7balIdufrGBQ','shax','challenge','playing','JlUzWrv6O0SH','SsBp3x0dcCzc',NULL,1,10800,180,1798518571683,NULL,1798518601683,'.../.../.../....../.../.../... w 12 12 - - 0',0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('HTqAE8m5H6fj','morris3','friend','playing','RsJZziEWtVj6','SsBp3x0dcCzc',NULL,0,NULL,NULL,1798518571739,NULL,1798604971760,'.../.../... w 3 3 - - 0',0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('jSJj0Lv1hNuO','morris12','self','playing','RsJZziEWtVj6','RsJZziEWtVj6',NULL,0,NULL,NULL,1798518571811,NULL,1798604971811,'.../.../.../....../.../.../... w 12 12 - - 0',0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('nCkZeLPm6KZl','shax','computer','playing','RsJZziEWtVj6','computer',2,0,NULL,NULL,1798518571850,NULL,1798518574850,'.../.../.../....../.../.../... w 12 12 - - 0',0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('XdMoJEnaYvsm','morris9','friend','waiting','77olQV0tSh80',NULL,NULL,0,10800,180,1798518572339,NULL,1798604972339,'.../.../.../....../.../.../... w 9 9 - - 0',0,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE letters (
	id TEXT NOT NULL, 
	sent_at BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	CONSTRAINT pk_letters PRIMARY KEY (id)
);
INSERT INTO "letters" VALUES('uBvKbpdRsYqj',1798518568709,'["uBvKbpdRsYqj",1798518568709,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"3Gvn27rDV825\",\"status\":\"open\",\"challenger\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:28.709000Z\"}}"]]');
INSERT INTO "letters" VALUES('w3k8bSkox7cx',1798518568736,'["w3k8bSkox7cx",1798518568736,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"3Gvn27rDV825\",\"status\":\"accepted\",\"challenger\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"3PrAM6cu6UtW\",\"created_at\":\"2026-12-29T04:29:28.709000Z\"}}","{\"type\":\"paired\",\"game\":\"3PrAM6cu6UtW\"}"]]');
INSERT INTO "letters" VALUES('mqoREbSnPH7f',1798518568830,'["mqoREbSnPH7f",1798518568830,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"N814NEa1DIKo\",\"status\":\"open\",\"challenger\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1338,\"provisional\":true},\"opponent\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1662,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:28.830000Z\"}}"]]');
INSERT INTO "letters" VALUES('gnvCGC9oL8HI',1798518568875,'["gnvCGC9oL8HI",1798518568875,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"N814NEa1DIKo\",\"status\":\"accepted\",\"challenger\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1338,\"provisional\":true},\"opponent\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1662,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"iKuedrJqQsWn\",\"created_at\":\"2026-12-29T04:29:28.830000Z\"}}","{\"type\":\"paired\",\"game\":\"iKuedrJqQsWn\"}"]]');
INSERT INTO "letters" VALUES('MRwiMsqJkTKG',1798518568984,'["MRwiMsqJkTKG",1798518568984,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"ocjIEfR0HROl\",\"status\":\"open\",\"challenger\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1433,\"provisional\":true},\"opponent\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1567,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:28.984000Z\"}}"]]');
INSERT INTO "letters" VALUES('G9UZxZtTRYeE',1798518569011,'["G9UZxZtTRYeE",1798518569011,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"ocjIEfR0HROl\",\"status\":\"accepted\",\"challenger\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1433,\"provisional\":true},\"opponent\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1567,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"Orah0xB9OYDx\",\"created_at\":\"2026-12-29T04:29:28.984000Z\"}}","{\"type\":\"paired\",\"game\":\"Orah0xB9OYDx\"}"]]');
INSERT INTO "letters" VALUES('Gcz7beRTZY3W',1798518569120,'["Gcz7beRTZY3W",1798518569120,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"26zlkieaiO1X\",\"status\":\"open\",\"challenger\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1418,\"provisional\":true},\"opponent\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1582,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:29.120000Z\"}}"]]');
INSERT INTO "letters" VALUES('JUtFA0I6bSiw',1798518569159,'["JUtFA0I6bSiw",1798518569159,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"26zlkieaiO1X\",\"status\":\"accepted\",\"challenger\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1418,\"provisional\":true},\"opponent\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1582,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"1GDLAnzBXbQU\",\"created_at\":\"2026-12-29T04:29:29.120000Z\"}}","{\"type\":\"paired\",\"game\":\"1GDLAnzBXbQU\"}"]]');
INSERT INTO "letters" VALUES('E8i4iiHFfW9v',1798518569282,'["E8i4iiHFfW9v",1798518569282,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"mAs9L9fHTBll\",\"status\":\"open\",\"challenger\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1449,\"provisional\":true},\"opponent\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1551,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:29.282000Z\"}}"]]');
INSERT INTO "letters" VALUES('MM6x9A8OiAsN',1798518569332,'["MM6x9A8OiAsN",1798518569332,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"mAs9L9fHTBll\",\"status\":\"accepted\",\"challenger\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1449,\"provisional\":true},\"opponent\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1551,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"RpEqngUujC16\",\"created_at\":\"2026-12-29T04:29:29.282000Z\"}}","{\"type\":\"paired\",\"game\":\"RpEqngUujC16\"}"]]');
INSERT INTO "letters" VALUES('2GM7hlIMEpjG',1798518569489,'["2GM7hlIMEpjG",1798518569489,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"0ZtPyQ2cm746\",\"status\":\"open\",\"challenger\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1449,\"provisional\":true},\"opponent\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1551,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:29.489000Z\"}}"]]');
INSERT INTO "letters" VALUES('BYX51xpJBEz1',1798518569526,'["BYX51xpJBEz1",1798518569526,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"0ZtPyQ2cm746\",\"status\":\"accepted\",\"challenger\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1449,\"provisional\":true},\"opponent\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1551,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"cOp6ULUluA6h\",\"created_at\":\"2026-12-29T04:29:29.489000Z\"}}","{\"type\":\"paired\",\"game\":\"cOp6ULUluA6h\"}"]]');
INSERT INTO "letters" VALUES('W5bDRDrd4YIt',1798518569614,'["W5bDRDrd4YIt",1798518569614,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"9Tmm3V4W1S8t\",\"status\":\"open\",\"challenger\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1463,\"provisional\":true},\"opponent\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1537,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:29.614000Z\"}}"]]');
INSERT INTO "letters" VALUES('A6WnTAOrCZMb',1798518569654,'["A6WnTAOrCZMb",1798518569654,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"9Tmm3V4W1S8t\",\"status\":\"accepted\",\"challenger\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1463,\"provisional\":true},\"opponent\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1537,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"vYc8XXIzfPnA\",\"created_at\":\"2026-12-29T04:29:29.614000Z\"}}","{\"type\":\"paired\",\"game\":\"vYc8XXIzfPnA\"}"]]');
INSERT INTO "letters" VALUES('hjgU0lOjCySG',1798518569810,'["hjgU0lOjCySG",1798518569810,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"gjhSTDK3J6vD\",\"status\":\"open\",\"challenger\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1464,\"provisional\":true},\"opponent\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1536,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:29.810000Z\"}}"]]');
INSERT INTO "letters" VALUES('AY4JyWaXO5sm',1798518569842,'["AY4JyWaXO5sm",1798518569842,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"gjhSTDK3J6vD\",\"status\":\"accepted\",\"challenger\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1464,\"provisional\":true},\"opponent\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1536,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"1LxamL6Ny3Ub\",\"created_at\":\"2026-12-29T04:29:29.810000Z\"}}","{\"type\":\"paired\",\"game\":\"1LxamL6Ny3Ub\"}"]]');
INSERT INTO "letters" VALUES('2NxLVi2YPH20',1798518569927,'["2NxLVi2YPH20",1798518569927,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"eRednSNUiEIh\",\"status\":\"open\",\"challenger\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1471,\"provisional\":true},\"opponent\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1529,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:29.927000Z\"}}"]]');
INSERT INTO "letters" VALUES('1N0czuK4Ee04',1798518569960,'["1N0czuK4Ee04",1798518569960,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"eRednSNUiEIh\",\"status\":\"accepted\",\"challenger\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1471,\"provisional\":true},\"opponent\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1529,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"yIgNRICHVatl\",\"created_at\":\"2026-12-29T04:29:29.927000Z\"}}","{\"type\":\"paired\",\"game\":\"yIgNRICHVatl\"}"]]');
INSERT INTO "letters" VALUES('AqBg3GlEQ2K5',1798518570064,'["AqBg3GlEQ2K5",1798518570064,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"OOVccBC9XTvA\",\"status\":\"open\",\"challenger\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1473,\"provisional\":true},\"opponent\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1527,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:30.064000Z\"}}"]]');
INSERT INTO "letters" VALUES('S2AvKJUYIKru',1798518570094,'["S2AvKJUYIKru",1798518570094,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"OOVccBC9XTvA\",\"status\":\"accepted\",\"challenger\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1473,\"provisional\":true},\"opponent\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1527,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"3hOOZckK8mI4\",\"created_at\":\"2026-12-29T04:29:30.064000Z\"}}","{\"type\":\"paired\",\"game\":\"3hOOZckK8mI4\"}"]]');
INSERT INTO "letters" VALUES('DYLo7T3MS9Fo',1798518570198,'["DYLo7T3MS9Fo",1798518570198,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"K9oTW1pN5Tcs\",\"status\":\"open\",\"challenger\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1477,\"provisional\":true},\"opponent\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1523,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:30.198000Z\"}}"]]');
INSERT INTO "letters" VALUES('yWnNom4ho64T',1798518570230,'["yWnNom4ho64T",1798518570230,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"K9oTW1pN5Tcs\",\"status\":\"accepted\",\"challenger\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1477,\"provisional\":true},\"opponent\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1523,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"hpBtKEYeAMri\",\"created_at\":\"2026-12-29T04:29:30.198000Z\"}}","{\"type\":\"paired\",\"game\":\"hpBtKEYeAMri\"}"]]');
INSERT INTO "letters" VALUES('ncVdsLRqqW2T',1798518570359,'["ncVdsLRqqW2T",1798518570359,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"gUEKs2CRQTd3\",\"status\":\"open\",\"challenger\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1478,\"provisional\":true},\"opponent\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1522,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:30.359000Z\"}}"]]');
INSERT INTO "letters" VALUES('3jBxNSl3H6wG',1798518570392,'["3jBxNSl3H6wG",1798518570392,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"gUEKs2CRQTd3\",\"status\":\"accepted\",\"challenger\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1478,\"provisional\":true},\"opponent\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1522,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"rOxwpgmraLyw\",\"created_at\":\"2026-12-29T04:29:30.359000Z\"}}","{\"type\":\"paired\",\"game\":\"rOxwpgmraLyw\"}"]]');
INSERT INTO "letters" VALUES('rCPvFlT6Y9CH',1798518570492,'["rCPvFlT6Y9CH",1798518570492,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"EhokgbcRQj3l\",\"status\":\"open\",\"challenger\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1481,\"provisional\":true},\"opponent\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1519,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:30.492000Z\"}}"]]');
INSERT INTO "letters" VALUES('IOCrXnZiRphW',1798518570527,'["IOCrXnZiRphW",1798518570527,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"EhokgbcRQj3l\",\"status\":\"accepted\",\"challenger\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1481,\"provisional\":true},\"opponent\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1519,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"KhkIQqXj7swy\",\"created_at\":\"2026-12-29T04:29:30.492000Z\"}}","{\"type\":\"paired\",\"game\":\"KhkIQqXj7swy\"}"]]');
INSERT INTO "letters" VALUES('agouqYTIzck4',1798518570653,'["agouqYTIzck4",1798518570653,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"sfq3gSrEaQNt\",\"status\":\"open\",\"challenger\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1482,\"provisional\":true},\"opponent\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1518,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:30.653000Z\"}}"]]');
INSERT INTO "letters" VALUES('ISfMvt3gRyMb',1798518570686,'["ISfMvt3gRyMb",1798518570686,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"sfq3gSrEaQNt\",\"status\":\"accepted\",\"challenger\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1482,\"provisional\":true},\"opponent\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1518,\"provisional\":true},\"variant\":\"morris3\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"1ODGsZTRHjvD\",\"created_at\":\"2026-12-29T04:29:30.653000Z\"}}","{\"type\":\"paired\",\"game\":\"1ODGsZTRHjvD\"}"]]');
INSERT INTO "letters" VALUES('19DV6DfhphWN',1798518571666,'["19DV6DfhphWN",1798518571666,["JlUzWrv6O0SH","SsBp3x0dcCzc"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"jz2zPCsIxlIa\",\"status\":\"open\",\"challenger\":{\"id\":\"JlUzWrv6O0SH\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1423,\"provisional\":true},\"opponent\":{\"id\":\"SsBp3x0dcCzc\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1577,\"provisional\":true},\"variant\":\"shax\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:31.666000Z\"}}"]]');
INSERT INTO "letters" VALUES('4gVcA0GFygJr',1798518571683,'["4gVcA0GFygJr",1798518571683,["JlUzWrv6O0SH","SsBp3x0dcCzc"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"jz2zPCsIxlIa\",\"status\":\"accepted\",\"challenger\":{\"id\":\"JlUzWrv6O0SH\",\"name\":\"Ayaan\",\"kind\":\"account\",\"rating\":1423,\"provisional\":true},\"opponent\":{\"id\":\"SsBp3x0dcCzc\",\"name\":\"Bile\",\"kind\":\"account\",\"rating\":1577,\"provisional\":true},\"variant\":\"shax\",\"time_control\":{\"initial\":10800,\"increment\":180},\"rated\":true,\"side\":\"white\",\"rematch_of\":null,\"game\":\"7balIdufrGBQ\",\"created_at\":\"2026-12-29T04:29:31.666000Z\"}}","{\"type\":\"paired\",\"game\":\"7balIdufrGBQ\"}"]]');
INSERT INTO "letters" VALUES('C7oy0Cfy1Bvp',1798518572365,'["C7oy0Cfy1Bvp",1798518572365,["pIoztEL2jwSr","pUd9nEQ1Cyk2"],["{\"type\":\"challenge\",\"challenge\":{\"id\":\"8QHHbMf5Roys\",\"status\":\"open\",\"challenger\":{\"id\":\"pUd9nEQ1Cyk2\",\"name\":\"Warsame\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"opponent\":{\"id\":\"pIoztEL2jwSr\",\"name\":\"Ubax\",\"kind\":\"account\",\"rating\":1500,\"provisional\":true},\"variant\":\"morris6\",\"time_control\":null,\"rated\":false,\"side\":\"black\",\"rematch_of\":null,\"game\":null,\"created_at\":\"2026-12-29T04:29:32.365000Z\"}}"]]');
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	beat_at BIGINT NOT NULL, 
	CONSTRAINT pk_nodes PRIMARY KEY (id)
);
INSERT INTO "nodes" VALUES('F9OcvTbKvBlk',1798518572702);
CREATE TABLE outages (
	started_at BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	CONSTRAINT pk_outages PRIMARY KEY (started_at)
);
INSERT INTO "outages" VALUES(1798518559076,1798518562330);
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
INSERT INTO "players" VALUES('JlUzWrv6O0SH','account','Ayaan','ayaan','$argon2id$v=19$m=19456,t=2,p=1$Wbb9KEzdSNnw2BTCyGm2cQ$gX2ZFmHwjJCtYSlBhibg14t3nQQBKTTI6LDAlMSzKuk','7523c849fcace393630274e76f87a60111e50ce12c45e1e1257dbe879e1f038e',1798518476362,NULL,NULL,1798518476603,NULL);
INSERT INTO "players" VALUES('SsBp3x0dcCzc','account','Bile','bile','$argon2id$v=19$m=19456,t=2,p=1$RKFhOrdso0Zl+l4De3OIZw$X8KZ7IbURaOb7PKV1OhNcm6o96mUn3T+QGDJ5fGFOes','12c9b11ca8a7ff627d5013253bcccccb0360d3be10c5cc4cfb3516a447f306ae',1798518476829,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('pUd9nEQ1Cyk2','account','Warsame','warsame','$argon2id$v=19$m=19456,t=2,p=1$UViwInTxbH5LP0SSZ5kKMg$lylnLCDS6w8pTtdevsm7ru8y299unM/z6CcUMMAQmZs','12e01dfc018ff9874307d2a0e737861a345c9f1afa1e010ce22fd0c90fea35ad',1798518476959,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('tRx8VvOT8ooB','bot','Pebble','pebble','$argon2id$v=19$m=19456,t=2,p=1$1Yy/KmOhZgxCc/T+mqs/lA$FsAReAwWP+ntRpMQNdoBr1YwrzF+ct8657zNgEZczKY','730b3c376329a14d45ddb71e087f12a87df13f13773aff1efc4fd2b4f0f9595d',1798518477125,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('RsJZziEWtVj6','guest','Playful Nyala 85',NULL,NULL,NULL,1798518477170,NULL,NULL,NULL,1806294477170);
INSERT INTO "players" VALUES('77olQV0tSh80','guest','Clever Plover 24',NULL,NULL,NULL,1798518477223,NULL,NULL,NULL,1806294477223);
INSERT INTO "players" VALUES('fBTWAY555AQT','guest','Bold Dikdik 60',NULL,NULL,NULL,1798518477449,NULL,NULL,NULL,1806294477449);
INSERT INTO "players" VALUES('HsBeBzJTz7WZ','deleted','Deleted player',NULL,NULL,NULL,1798518487825,NULL,NULL,1798518490815,NULL);
INSERT INTO "players" VALUES('mRkug7AsSD3B','account','Qaylo','qaylo','$argon2id$v=19$m=19456,t=2,p=1$RGanKuyOGzK1/N1EBBuaGQ$aV7OJtyN5D6EDNvFgBo5kCLxL02UNCkUe94wReAyo3U','63ff7080ad6b1262830845b3c8984e0ee957cb6b55505788f842a38558d74fb7',1798518490999,NULL,1801110494044,1798518494044,NULL);
INSERT INTO "players" VALUES('Slez21vXtkJ0','account','Khayaano','khayaano','$argon2id$v=19$m=19456,t=2,p=1$VdrNy/XnKFS5G117W0c9WA$kVYkT88QcTFJtWXji8tNu88zBS25wcJGktyoStypuuE','1cbb54eb1fbe75f065c224aad4a63663223c55a60ac260500aee2692d1b57d62',1798518491272,1798518498358,NULL,1798518498358,NULL);
INSERT INTO "players" VALUES('pIoztEL2jwSr','account','Ubax','ubax','$argon2id$v=19$m=19456,t=2,p=1$6ri8Fmmz8Lh46F8TlR/Vjg$5OSPUDg9yvmlU91E8n+Id16b7i0OPY/ZccqIuyygQWw','f7358fc5535af1fdb00302f3eb98c88c58c6d83bfb92d29d6004654c34c323b0',1798518568670,NULL,NULL,NULL,NULL);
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
INSERT INTO "rating_changes" VALUES('1GDLAnzBXbQU','pIoztEL2jwSr','morris3',4,1798518569245,1,1.58174229232543621034e+03,1.44871586866536563318e+03);
INSERT INTO "rating_changes" VALUES('1GDLAnzBXbQU','pUd9nEQ1Cyk2','morris3',4,1798518569245,1,1.41825770767456378965e+03,1.55128413133463436681e+03);
INSERT INTO "rating_changes" VALUES('1LxamL6Ny3Ub','pIoztEL2jwSr','morris3',8,1798518569882,1,1.53583968083088598182e+03,1471.39285144245);
INSERT INTO "rating_changes" VALUES('1LxamL6Ny3Ub','pUd9nEQ1Cyk2','morris3',8,1798518569882,1,1.46416031916911401817e+03,1528.60714855755);
INSERT INTO "rating_changes" VALUES('1ODGsZTRHjvD','pIoztEL2jwSr','morris3',14,1798518570744,1,1.51816124613258307367e+03,1.48381689432521329764e+03);
INSERT INTO "rating_changes" VALUES('1ODGsZTRHjvD','pUd9nEQ1Cyk2','morris3',14,1798518570744,1,1.48183875386741692632e+03,1.51618310567478670235e+03);
INSERT INTO "rating_changes" VALUES('3PrAM6cu6UtW','pIoztEL2jwSr','morris3',1,1798518568805,1,1500.0,1.66231089390629790608e+03);
INSERT INTO "rating_changes" VALUES('3PrAM6cu6UtW','pUd9nEQ1Cyk2','morris3',1,1798518568805,1,1500.0,1.33768910609370209388e+03);
INSERT INTO "rating_changes" VALUES('3hOOZckK8mI4','pIoztEL2jwSr','morris3',10,1798518570146,1,1.52720526980399699821e+03,1.47714809667051190445e+03);
INSERT INTO "rating_changes" VALUES('3hOOZckK8mI4','pUd9nEQ1Cyk2','morris3',10,1798518570146,1,1.47279473019600300178e+03,1.52285190332948809554e+03);
INSERT INTO "rating_changes" VALUES('BMwBDwINshUq','JlUzWrv6O0SH','morris3',1,1798518484712,1,1500.0,1.66231089390629790608e+03);
INSERT INTO "rating_changes" VALUES('BMwBDwINshUq','SsBp3x0dcCzc','morris3',1,1798518484712,1,1500.0,1.33768910609370209388e+03);
INSERT INTO "rating_changes" VALUES('KhkIQqXj7swy','pIoztEL2jwSr','morris3',13,1798518570591,1,1.48105057054569329007e+03,1.51816124613258307367e+03);
INSERT INTO "rating_changes" VALUES('KhkIQqXj7swy','pUd9nEQ1Cyk2','morris3',13,1798518570591,1,1.51894942945430670992e+03,1.48183875386741692632e+03);
INSERT INTO "rating_changes" VALUES('LEwpviIYWjYv','JlUzWrv6O0SH','shax',2,1798518485889,1,1.33768910609370209388e+03,1.42331133573623446865e+03);
INSERT INTO "rating_changes" VALUES('LEwpviIYWjYv','SsBp3x0dcCzc','shax',2,1798518485889,1,1.66231089390629790608e+03,1.57668866426376553134e+03);
INSERT INTO "rating_changes" VALUES('Orah0xB9OYDx','pIoztEL2jwSr','morris3',3,1798518569063,1,1.43306010918393917567e+03,1.58174229232543621034e+03);
INSERT INTO "rating_changes" VALUES('Orah0xB9OYDx','pUd9nEQ1Cyk2','morris3',3,1798518569063,1,1.56693989081606082432e+03,1.41825770767456378965e+03);
INSERT INTO "rating_changes" VALUES('RpEqngUujC16','pIoztEL2jwSr','morris3',5,1798518569431,1,1.44871586866536563318e+03,1.55101852705485839575e+03);
INSERT INTO "rating_changes" VALUES('RpEqngUujC16','pUd9nEQ1Cyk2','morris3',5,1798518569431,1,1.55128413133463436681e+03,1.44898147294514160424e+03);
INSERT INTO "rating_changes" VALUES('UXIKw1SLZ2mx','JlUzWrv6O0SH','shax',1,1798518485667,1,1500.0,1.33768910609370209388e+03);
INSERT INTO "rating_changes" VALUES('UXIKw1SLZ2mx','SsBp3x0dcCzc','shax',1,1798518485667,1,1500.0,1.66231089390629790608e+03);
INSERT INTO "rating_changes" VALUES('cOp6ULUluA6h','pIoztEL2jwSr','morris3',6,1798518569575,1,1.55101852705485839575e+03,1.46251540816768419968e+03);
INSERT INTO "rating_changes" VALUES('cOp6ULUluA6h','pUd9nEQ1Cyk2','morris3',6,1798518569575,1,1.44898147294514160424e+03,1.53748459183231580031e+03);
INSERT INTO "rating_changes" VALUES('hpBtKEYeAMri','pIoztEL2jwSr','morris3',11,1798518570300,1,1.47714809667051190445e+03,1.52179670613746566235e+03);
INSERT INTO "rating_changes" VALUES('hpBtKEYeAMri','pUd9nEQ1Cyk2','morris3',11,1798518570300,1,1.52285190332948809554e+03,1.47820329386253433764e+03);
INSERT INTO "rating_changes" VALUES('iKuedrJqQsWn','pIoztEL2jwSr','morris3',2,1798518568939,1,1.66231089390629790608e+03,1.43306010918393917567e+03);
INSERT INTO "rating_changes" VALUES('iKuedrJqQsWn','pUd9nEQ1Cyk2','morris3',2,1798518568939,1,1.33768910609370209388e+03,1.56693989081606082432e+03);
INSERT INTO "rating_changes" VALUES('rOxwpgmraLyw','pIoztEL2jwSr','morris3',12,1798518570450,1,1.52179670613746566235e+03,1.48105057054569329007e+03);
INSERT INTO "rating_changes" VALUES('rOxwpgmraLyw','pUd9nEQ1Cyk2','morris3',12,1798518570450,1,1.47820329386253433764e+03,1.51894942945430670992e+03);
INSERT INTO "rating_changes" VALUES('vYc8XXIzfPnA','pIoztEL2jwSr','morris3',7,1798518569734,1,1.46251540816768419968e+03,1.53583968083088598182e+03);
INSERT INTO "rating_changes" VALUES('vYc8XXIzfPnA','pUd9nEQ1Cyk2','morris3',7,1798518569734,1,1.53748459183231580031e+03,1.46416031916911401817e+03);
INSERT INTO "rating_changes" VALUES('yIgNRICHVatl','pIoztEL2jwSr','morris3',9,1798518570019,1,1471.39285144245,1.52720526980399699821e+03);
INSERT INTO "rating_changes" VALUES('yIgNRICHVatl','pUd9nEQ1Cyk2','morris3',9,1798518570019,1,1528.60714855755,1.47279473019600300178e+03);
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
INSERT INTO "ratings" VALUES('JlUzWrv6O0SH','morris3',1.66231089390629790608e+03,2.90318963717980466293e+02,5.99996753723381417988e-02,1,1798518484712,NULL);
INSERT INTO "ratings" VALUES('SsBp3x0dcCzc','morris3',1.33768910609370209388e+03,2.90318963717980466293e+02,5.99996753723381417988e-02,1,1798518484712,NULL);
INSERT INTO "ratings" VALUES('JlUzWrv6O0SH','shax',1.42331133573623446865e+03,2.60488763687117796052e+02,0.0599991486756218,2,1798518485889,NULL);
INSERT INTO "ratings" VALUES('SsBp3x0dcCzc','shax',1.57668866426376553134e+03,2.60488763687117796052e+02,0.0599991486756218,2,1798518485889,NULL);
INSERT INTO "ratings" VALUES('pIoztEL2jwSr','morris3',1.48381689432521329764e+03,1.07367550741251520211e+02,6.00080840586784194923e-02,14,1798518570744,1799883410155);
INSERT INTO "ratings" VALUES('pUd9nEQ1Cyk2','morris3',1.51618310567478670235e+03,1.07367550741251520211e+02,6.00080840586783639811e-02,14,1798518570744,1799883410155);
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
INSERT INTO "reports" VALUES('eYE8N6czQDt9','JlUzWrv6O0SH','mRkug7AsSD3B','abuse','ltlGhUbRbubE','Rude from the start',1798518491500,NULL);
INSERT INTO "reports" VALUES('iTkEuYqb1rTK','SsBp3x0dcCzc','Slez21vXtkJ0','cheating',NULL,'',1798518491526,NULL);
INSERT INTO "reports" VALUES('lo76kQROT4ZW','RsJZziEWtVj6','tRx8VvOT8ooB','stalling',NULL,'It thinks for ever',1798518565815,1798518568043);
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
INSERT INTO "reviews" VALUES('BMwBDwINshUq',5,5,NULL,NULL,NULL,'{"start":{"score":0,"chance":0.5,"win_in":null},"moves":[{"move":"a1","side":"white","evaluation":{"score":0,"chance":0.5,"win_in":null},"judgement":null,"better":null},{"move":"a2","side":"black","evaluation":{"score":0,"chance":0.5,"win_in":null},"judgement":null,"better":null},{"move":"b1","side":"white","evaluation":{"score":-29994,"chance":0.0,"win_in":-5},"judgement":"blunder","better":"b2"},{"move":"b2","side":"black","evaluation":{"score":29998,"chance":1.0,"win_in":1},"judgement":"blunder","better":"c1"},{"move":"c1","side":"white","evaluation":{"score":29999,"chance":1.0,"win_in":0},"judgement":null,"better":null}],"white_accuracy":53.9,"black_accuracy":50.0,"turning_point":{"move":4,"cause":"allows_mill","point":"c1","text":"Black''s b2 allows a mill at c1."}}');
INSERT INTO "reviews" VALUES('fzlzjpxrpbOy',5,1,1798518576845,'ywr6S6qpKkYw','[[[["d6","d2","f4","b4","f6","f2","b2","b6","d3","d5","c4"],-5,null],[["d6","d2","f4","b4","f6","f2","b2","b6","d3","d5","c4"],-5,null]]]',NULL);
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
INSERT INTO "seeks" VALUES('IgR067nhAuLH','mRkug7AsSD3B','F9OcvTbKvBlk','untimed casual',1798518572390,'{"id":"IgR067nhAuLH","player":"mRkug7AsSD3B","since":1798518572390,"strengths":{"morris12":[1500,true]},"time_control":null,"rated":false,"side":"random","rating_range":null,"avoids":[]}',NULL);
CREATE TABLE sign_in_marks (
	"key" TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	CONSTRAINT pk_sign_in_marks PRIMARY KEY ("key")
);
INSERT INTO "sign_in_marks" VALUES('459770d78cca52869f28ad72f73477e903a4dbcb8710782aad4e330f49961a19',1806294490789);
CREATE TABLE tallies (
	player_id TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	wins INTEGER NOT NULL, 
	draws INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (player_id), 
	CONSTRAINT fk_tallies_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tallies" VALUES('pUd9nEQ1Cyk2',1798518511627,0,1,0);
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
INSERT INTO "tokens" VALUES('y7tcIq28B832','c17b0398b103245e72550963386c5a6d2316009b3545113b9762436f682a23ef','JlUzWrv6O0SH','session','',1798518476362,1833078476362);
INSERT INTO "tokens" VALUES('ePfuCS4Pphm3','571cb188d5163ca15db4ca7232aff018a1ae76a0e9cbabf17d6a94a022318406','SsBp3x0dcCzc','session','',1798518476829,1833078476829);
INSERT INTO "tokens" VALUES('lZsQNxIH2jEi','6d5f7f079e02942fec57460bcc6444c7ccabeaafb56d28ec21742cbaf20e3fed','pUd9nEQ1Cyk2','session','',1798518476959,1833078476959);
INSERT INTO "tokens" VALUES('uovXDLx5AOkc','b0bf9750e0a13b20a35e561c1974b988d5ebb60b4f940adbe3d4e69fd41c4a11','tRx8VvOT8ooB','session','',1798518477125,1833078477125);
INSERT INTO "tokens" VALUES('XuOfEQx34wsD','c9949173eaa1576800f7ce3f49d741f6330f362eb1bfcdf2f7144a16256eac94','RsJZziEWtVj6','session','',1798518477170,1833078477170);
INSERT INTO "tokens" VALUES('l0CVuXiMUInQ','709b5c3f38c8da529041632a7d67a8c34da530cb97bba917a66d9d83ae094127','77olQV0tSh80','session','',1798518477223,1833078477223);
INSERT INTO "tokens" VALUES('QT1yOGthGKp6','f234151eee31e9b30b68f8bbfcc13e1bae6adc81e73f855ff324d34fcc2ec404','fBTWAY555AQT','session','',1798518477449,1833078477449);
INSERT INTO "tokens" VALUES('txUMdFlBRShs','dc5482de40444fd0f9c5edf58ea09d06cdca38b74b91ee58ec6ea2c7b5702eb3','mRkug7AsSD3B','session','',1798518490999,1833078490999);
INSERT INTO "tokens" VALUES('69NdeUbGc6Tx','c5e41fed35a86aaa3f350f0f59995bff6367a04a54786e797e22c42f00812578','Slez21vXtkJ0','session','',1798518491272,1833078491272);
INSERT INTO "tokens" VALUES('JuprB9KCaVvW','8cf1171a5352368cba3695ca31d8739351078f3b252cb1d01f41601c84f5903c','pIoztEL2jwSr','session','',1798518568670,1833078568670);
INSERT INTO "tokens" VALUES('h8U00pAnefkz','f60718fe34911ea9bc5817f6349e1fef4d2835be9827ce0069ffc91497f93849','tRx8VvOT8ooB','api','The club''s laptop',1798518571650,1830054571650);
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
