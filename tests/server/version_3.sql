-- Format 3, as release 7786d5e wrote it. Every later server must open this file as it is, so never edit it.
-- version_3.json has the tokens, and what that release answered after opening it.
--
-- The record has two namesakes in one game (Cy), a bot, a program (Robo), a player who left (Leaver), a seat
-- handed over (Replaced, to Wes), a merged name (Anka, into Ann), a forgotten name, and a finished tournament.
-- Skill is worked out for the earlier two-player games by the printed rules.
-- Ann and Bob are in the third game of a series, two players named Cy are in mid-game, and Wes's table waits.
-- Rude was removed in a game with Żaneta. A class list is in force, and Ewa was renamed Maja.
-- A tournament is in its second round, with one table finished. Staś has withdrawn, and Zosia never entered.
PRAGMA application_id = 1413829455;
PRAGMA user_version = 3;
CREATE TABLE blocks (block INTEGER PRIMARY KEY, earliest INTEGER NOT NULL, latest INTEGER NOT NULL);
INSERT INTO "blocks" VALUES(0,1790000600,1790010800);
CREATE TABLE desk (key TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER);
INSERT INTO "desk" VALUES('person ec24df5457421da5','{"id":"ec24df5457421da5","token_hash":"jMT7JGR6dwFkntwr06bQaGZppxH3tIXRFlonxiviI6Q=","name":"Rude","removed":true}',5655342226);
INSERT INTO "desk" VALUES('person 08d259aa9d55bc6e','{"id":"08d259aa9d55bc6e","token_hash":"7zXiiLCiR7Ncta6D2DTHu4suIeNwFZXyhw7+P2nzYZU=","name":"Ann","listed":true}',4807491365);
INSERT INTO "desk" VALUES('person bb8c56cc0d4a9231','{"id":"bb8c56cc0d4a9231","token_hash":"N9dVCEH77ou1n0yH14qZxBscsptpXb6VCc/usF74nwQ=","name":"Zosia","listed":true}',5762225996);
INSERT INTO "desk" VALUES('person b44510e0407c3655','{"id":"b44510e0407c3655","token_hash":"WwCZOK7YSrx0l4KSeOxfqCZr0wxsZNrwXXoNBRanr24=","name":"Ola","listed":true}',4841227739);
INSERT INTO "desk" VALUES('person f8d524cfcbcf8ec5','{"id":"f8d524cfcbcf8ec5","token_hash":"XMFvbD4kWsSDGeUclmzLhTCrinXZ14Yf4ZLW4B2+bV8=","name":"Jan","listed":true}',6137608847);
INSERT INTO "desk" VALUES('person 949775aec7e8d81c','{"id":"949775aec7e8d81c","token_hash":"9bAIG+sXkNpYVRylxJgPeujQO0J/Ld9/tzBWpJAg0tw=","name":"Iga","listed":true}',5346683112);
INSERT INTO "desk" VALUES('person 251db21c0d10522f','{"id":"251db21c0d10522f","token_hash":"5+b99AAm0jlz2EsNxe9j0TyMpqv3MN6N3y3MTBdRa+E=","name":"Kuba","listed":true}',7139438765);
INSERT INTO "desk" VALUES('person 63e58eab660d4abe','{"id":"63e58eab660d4abe","token_hash":"j3DFVIRTnNTlort5eBrUBUzZ+t5YxKbZvv7OHDvDDQg=","name":"Łucja","listed":true}',6320222437);
INSERT INTO "desk" VALUES('person e1d0e32091d38797','{"id":"e1d0e32091d38797","token_hash":"J5iGHlMlSMj2XiQCBLD4CDeVixrGQgBJ+12yMBkS8Bk=","name":"Staś","listed":true}',5136424898);
INSERT INTO "desk" VALUES('game ecd271459241483f 1 KXSK','{"round":1,"code":"KXSK","entrants":[3,6,5],"first":1,"forfeited":[],"outcome":{"winners":[2],"gold":[3,7,12],"seed":"FffU/h+mTFeT95W6g+gwpf6lpT9r3kpIvClJb4ngiPc=","moves":"rrrrrrrrrrrrrrrrrrrrrr"},"stakes":null}',7811888797);
INSERT INTO "desk" VALUES('game ecd271459241483f 1 BMJM','{"round":1,"code":"BMJM","entrants":[0,2,4,1],"first":0,"forfeited":[],"outcome":{"winners":[1],"gold":[5,10,8,0],"seed":"uDUK+m49L0yMnA5FYWKvLqmriB+iOiGal+A0gMtqpzg=","moves":"rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},"stakes":null}',7051496929);
INSERT INTO "desk" VALUES('person 29e0e1fe069cb41c','{"id":"29e0e1fe069cb41c","token_hash":"C8f0fRTcNJS7K4olgEP5F5T027riuN13JmQuk7U3gHo=","name":"Maja","named":true,"listed":true}',6152668579);
INSERT INTO "desk" VALUES('tournament','{"id":"ecd271459241483f","code":"LDQM","rounds":3,"rules":"printed","clock":20,"grace":10,"interval":0,"entrants":[{"number":0,"id":"b44510e0407c3655","name":"Ola"},{"number":1,"id":"f8d524cfcbcf8ec5","name":"Jan"},{"number":2,"id":"29e0e1fe069cb41c","name":"Maja"},{"number":3,"id":"949775aec7e8d81c","name":"Iga"},{"number":4,"id":"251db21c0d10522f","name":"Kuba"},{"number":5,"id":"63e58eab660d4abe","name":"Łucja"},{"number":6,"id":"e1d0e32091d38797","name":"Staś","out":"withdrawn"}],"plan":[[[0,5,2],[1,4,3]]]}',5082197356);
INSERT INTO "desk" VALUES('game ecd271459241483f 2 BPKB','{"round":2,"code":"BPKB","entrants":[1,3,0],"first":0,"forfeited":[],"outcome":null,"stakes":null}',7703208521);
INSERT INTO "desk" VALUES('game ecd271459241483f 2 BCXX','{"round":2,"code":"BCXX","entrants":[2,4,5],"first":2,"forfeited":[],"outcome":{"winners":[1],"gold":[3,13,7],"seed":"SANgKIcgdmqGEmtk2WGMGAbePGX9pNNQPYwu+06ipZI=","moves":"rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},"stakes":null}',6234034439);
INSERT INTO "desk" VALUES('settings','{"chat":false,"locked":false,"paused":false,"name_mode":"list","language":"en","class_list":["Ann","Bob","Ola","Jan","Ewa","Iga","Kuba","Łucja","Staś","Zosia","Absent","Maja"]}',7690639572);
CREATE TABLE games (
        id INTEGER PRIMARY KEY, commitment BLOB NOT NULL UNIQUE, ended INTEGER NOT NULL, rules TEXT NOT NULL,
        players INTEGER NOT NULL, first INTEGER NOT NULL, seed BLOB NOT NULL, moves TEXT NOT NULL,
        hinted INTEGER NOT NULL, stage INTEGER NOT NULL,
        ones INTEGER, twos INTEGER, threes INTEGER, fours INTEGER, fives INTEGER, sixes INTEGER
    );
INSERT INTO "games" VALUES(1,X'5BBE4C00439AC3C342C7D1062FEB4A6B70A0B2A3A1C2B7ECB231792A804F5C34',1790000600,'printed',2,0,X'272416317694E2FE860397B774306378B5437D8A755622D6D7A0B48CB048F279','rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',0,2,17,11,9,6,12,11);
INSERT INTO "games" VALUES(2,X'09C423079EB868361A14C95A99459CD51FD69884F6A92B64009308C7E82B979A',1790001200,'printed',2,0,X'6A4D5297D238F40A9FE01F4DD917B3C7CE62F0074384D5D2603193DD4C79F944','rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',0,2,8,4,7,5,7,11);
INSERT INTO "games" VALUES(3,X'47174352D69A676C6D97EE3D2A2916E705126D747DD89AEA08F258676DFF8429',1790001800,'printed',2,0,X'43B2925D1CC4F218DFDD2F09FBDACE22F4ADB07EDC748C37BE0E0B42C8B429F7','rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',0,2,7,12,8,9,8,11);
INSERT INTO "games" VALUES(4,X'2AC39E61826FDF965F2A55300F86DB7AC6EF558EC1523716B2F195635AB9796A',1790002400,'printed',2,0,X'936196AE47556DEA0961CFED3149560750113DDB6B7B9947547FB1FD09F8169B','rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',0,2,10,12,10,13,12,8);
INSERT INTO "games" VALUES(5,X'386D4B8D82EBD808CBF8FA4D4F4929744093767FF6ABE1E8BACE5B934A455F91',1790003000,'printed',4,0,X'257C0D11BE0614691B18A8E54F8F982670EF2605F7743C4B8C29596D968BCFC4','rrrrrrrrrrrrrrrrrrrrrrrrrrrr',0,1,5,5,4,5,3,6);
INSERT INTO "games" VALUES(6,X'851B458A6A7B56CCEBEBFD0E3575CF21C8615D019C464D459382F1775C42D0E0',1790003600,'harbour',2,0,X'395AB413F5B4AD1B310E8A99ADA61B89685F0808A8D0EAF250D08732798CAFF8','rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',0,1,10,15,15,15,9,11);
INSERT INTO "games" VALUES(7,X'16D5A9EDBF6CE2C87AB8090D98B9FCD943B1E1A364E43C0A4E36BEADE9D89BF8',1790004200,'printed',2,0,X'FA35B1DEC4802385708ADD6215E4D5A4B9BCE8DDBB887C98D61A54AEA3BB2B8F','rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',1,2,18,9,9,8,11,9);
INSERT INTO "games" VALUES(8,X'9F74996265240C5F7A2D91DD2D8F89384C16F3177F75DD32C2EBE0305BE0130D',1790004800,'printed',2,0,X'D7EC50FAB98C1B423599688551F5904D67F0658CC0ADC256ABE0EE02C559D4C9','rrrrrrrrrrrsrrrrsrrrrrrrrrrrrsrrrrrrrrrsrrrsrrrrrrrrsrrrrrrrrrrrr',0,2,12,5,14,9,10,9);
INSERT INTO "games" VALUES(9,X'1DCF4A798A1A719C01442501B1FBB37F91575A7D5A70398C692D1CD28B9761C0',1790005400,'printed',2,1,X'CBB3D6EA377C425A6381DE9B01B1FAB414976747A7D0EFBC7C0F507D11C0AD05','rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',0,2,7,7,7,8,5,11);
INSERT INTO "games" VALUES(10,X'07FC07BF89FF7E7A0DC322997D92A8A330C72851EC7ED308CD5730FD48070D3D',1790006000,'printed',2,0,X'FFDF805ED2F505D8BDA67A98A97F9E435446E74C519E8CC999948D608EDFD81A','rrrrrrrrrrrrrrrrrrrrrsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',0,2,6,5,11,9,14,10);
INSERT INTO "games" VALUES(11,X'CB346AF66035A1313D2B377F634503B7B0D56B5F4CE84C5C2F769FDE2B021B6B',1790006600,'printed',2,0,X'E62F48A6E77AB4B2A475D618154C121A880EC999C55C6C52EE6EFBF203E17055','rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',0,2,7,7,9,7,8,9);
INSERT INTO "games" VALUES(12,X'96AA260D0B3492939603517B4590FFE32C6EB9083CE181CFBFBDAD434428B06A',1790007800,'printed',3,1,X'90126909C1AB56E678FA0BEF373348413F14722BCE1F77DD0093860BAF143C50','rrrrrrrrrrrrrrrrrrrrrrr',0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES(13,X'5BC54B7BF05216CFC33692172905247E74096933392DC045F21AE6ED6B86F009',1790007800,'printed',2,1,X'84145D6C80074917DCAC9DBAA98C84CC5B35FF15ED1E331E7868B7179606A143','rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES(14,X'4CF598E627AD22E128F452F1395895FCDAE63B9225DC5930B9B91AA450CC9B93',1790008400,'printed',3,1,X'9EB885076994B5557F31DB54A833AC6FC06C326129FA637C7499F51360DEC835','rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES(15,X'11485C2AAEF5415376E3CC4F01C18D32533E7F5060B69BD7F7003B760B3E7741',1790008400,'printed',2,1,X'8B77C9952AE90BBE43FC90F497866F7D485513640CE11B2021F35A8B7CC49D51','rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES(16,X'92A9E2D986D0115E06D95D42B6DE331CB96DB5B7E02FD0E3B58D8EC3FDBBB8A5',1790009000,'printed',2,1,X'4F9816877D38F8F0E83B61B3F91ACD5F9D7AADAD8644BDC5819F515E07F1DFC1','rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES(17,X'E43FAA0A2E300E239A726245ABF307B9BEBAC1746D1C39EF7A3B41A385690664',1790009600,'printed',2,1,X'9BEDB3A97DF106AD46EF82AB15AE71A7D262B8F1D69E59CEA2DE3DD102D2FD43','rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES(18,X'631CE7D7098E9C116283010E4B56D17AC205A6BE8AD0E4151AEE460C4E9BA4D3',1790010200,'printed',3,1,X'15F7D4FE1FA64C5793F795BA83E830A5FEA5A53F6BDE4A48BC29496F89E088F7','rrrrrrrrrrrrrrrrrrrrrr',0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES(19,X'02B094D6E995D89843A3A6AA368BDA9FBF049A8E72E6AF826AC89DF15090FE37',1790010200,'printed',4,0,X'B8350AFA6E3D2F4C8C9C0E456162AF2EA9AB881FA23A219A97E03480CB6AA738','rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES(20,X'E06002FD1AB9ACED6C7FC52ACBF77514C0DD09B9799E39A52DB4C7D0C6871488',1790010800,'printed',3,2,X'480360288720766A86126B64D9618C1806DE3C65FDA4D3503D8C2EFB4EA2A592','rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',0,0,0,0,0,0,0,0);
CREATE TABLE moves (number INTEGER PRIMARY KEY, moves TEXT NOT NULL, checksum INTEGER, last_save INTEGER NOT NULL DEFAULT 0);
INSERT INTO "moves" VALUES(3,'rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',6226523884,854);
INSERT INTO "moves" VALUES(4,'rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',4675232015,895);
INSERT INTO "moves" VALUES(5,'rrrrrrrrr',4696583541,1035);
INSERT INTO "moves" VALUES(6,'rrrrr',8576396895,1043);
INSERT INTO "moves" VALUES(7,'rrrrrr',5846749491,1056);
INSERT INTO "moves" VALUES(8,'',4294967304,1055);
INSERT INTO "moves" VALUES(11,'rrrrrrr',4632971950,1180);
INSERT INTO "moves" VALUES(12,'rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr',4573219664,1173);
CREATE TABLE name_keys (key TEXT PRIMARY KEY, person INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "name_keys" VALUES('ann',1);
INSERT INTO "name_keys" VALUES('bob',2);
INSERT INTO "name_keys" VALUES('cy',5);
INSERT INTO "name_keys" VALUES('cy 2',6);
INSERT INTO "name_keys" VALUES('ewa',15);
INSERT INTO "name_keys" VALUES('iga',11);
INSERT INTO "name_keys" VALUES('jan',17);
INSERT INTO "name_keys" VALUES('kuba',16);
INSERT INTO "name_keys" VALUES('leaver',9);
INSERT INTO "name_keys" VALUES('lga',11);
INSERT INTO "name_keys" VALUES('l̸ucja',13);
INSERT INTO "name_keys" VALUES('ola',14);
INSERT INTO "name_keys" VALUES('replaced',10);
INSERT INTO "name_keys" VALUES('rnaja',18);
INSERT INTO "name_keys" VALUES('robo',8);
INSERT INTO "name_keys" VALUES('staś',12);
INSERT INTO "name_keys" VALUES('żaneta',7);
CREATE TABLE pauses (number INTEGER PRIMARY KEY, seconds REAL NOT NULL, checksum INTEGER);
INSERT INTO "pauses" VALUES(3,1.0,4745182733);
INSERT INTO "pauses" VALUES(4,1.0,6521170862);
CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "people" VALUES(1,'Ann');
INSERT INTO "people" VALUES(2,'Bob');
INSERT INTO "people" VALUES(5,'Cy');
INSERT INTO "people" VALUES(6,'Cy 2');
INSERT INTO "people" VALUES(7,'Żaneta');
INSERT INTO "people" VALUES(8,'Robo');
INSERT INTO "people" VALUES(9,'Leaver');
INSERT INTO "people" VALUES(10,'Replaced');
INSERT INTO "people" VALUES(11,'Iga');
INSERT INTO "people" VALUES(12,'Staś');
INSERT INTO "people" VALUES(13,'Łucja');
INSERT INTO "people" VALUES(14,'Ola');
INSERT INTO "people" VALUES(15,'Ewa');
INSERT INTO "people" VALUES(16,'Kuba');
INSERT INTO "people" VALUES(17,'Jan');
INSERT INTO "people" VALUES(18,'Maja');
CREATE TABLE plays (
        game INTEGER, seat INTEGER, person INTEGER, name TEXT NOT NULL, kind TEXT NOT NULL,
        left_at INTEGER, replaced_at INTEGER, gold INTEGER, skulls INTEGER, is_winner INTEGER,
        choices INTEGER, at_stake REAL, given_away REAL,
        raid_coins INTEGER, raid_move INTEGER, raid_victim INTEGER, PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
INSERT INTO "plays" VALUES(1,0,1,'Ann','human',NULL,NULL,1,0,0,20,3.52579999999999949e-01,0.0,20,46,1);
INSERT INTO "plays" VALUES(1,1,2,'Bob','human',NULL,NULL,26,6,1,19,1.41532800000000014151e+00,3.85400000000002407318e-03,20,51,0);
INSERT INTO "plays" VALUES(2,0,1,'Ann','human',NULL,NULL,3,1,0,10,1.9895999999999997021e-01,8.43800000000000105515e-03,5,15,1);
INSERT INTO "plays" VALUES(2,1,2,'Bob','human',NULL,NULL,24,5,1,15,0.40137,0.0,12,30,0);
INSERT INTO "plays" VALUES(3,0,NULL,'?','forgotten',NULL,NULL,2,0,0,12,2.41479999999999916937e-01,0.0,19,40,1);
INSERT INTO "plays" VALUES(3,1,1,'Ann','human',NULL,NULL,24,5,1,18,4.20394000000000045424e-01,3.20700000000000429167e-02,21,44,0);
INSERT INTO "plays" VALUES(4,0,5,'Cy','human',NULL,NULL,22,5,1,17,4.19172000000000100072e-01,3.84910000000000529496e-02,5,32,1);
INSERT INTO "plays" VALUES(4,1,6,'Cy 2','human',NULL,NULL,6,0,0,13,1.25681000000000070437e-01,9.86530000000000184545e-02,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(5,0,1,'Ann','human',NULL,NULL,1,1,0,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(5,1,7,'Żaneta','human',NULL,NULL,6,0,0,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(5,2,2,'Bob','human',NULL,NULL,12,3,1,0,0.0,0.0,6,17,0);
INSERT INTO "plays" VALUES(5,3,5,'Cy','human',NULL,NULL,9,2,0,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(6,0,1,'Ann','human',NULL,NULL,27,5,1,0,0.0,0.0,17,41,1);
INSERT INTO "plays" VALUES(6,1,5,'Cy','human',NULL,NULL,1,0,0,0,0.0,0.0,12,37,0);
INSERT INTO "plays" VALUES(7,0,2,'Bob','human',NULL,NULL,17,2,1,0,0.0,0.0,2,15,1);
INSERT INTO "plays" VALUES(7,1,7,'Żaneta','human',NULL,NULL,9,3,0,0,0.0,0.0,4,17,0);
INSERT INTO "plays" VALUES(8,0,1,'Ann','human',NULL,NULL,26,5,1,27,1.1674100000000002808e+00,1.16400000000005388045e-03,17,34,1);
INSERT INTO "plays" VALUES(8,1,NULL,'Coco','bot',NULL,NULL,1,0,0,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(9,0,2,'Bob','human',NULL,NULL,1,0,0,8,2.44842999999999921811e-01,3.7219999999999475726e-03,8,22,1);
INSERT INTO "plays" VALUES(9,1,8,'Robo','program',NULL,NULL,26,5,1,18,3.44784000000000090402e-01,8.51200000000000844835e-02,16,40,0);
INSERT INTO "plays" VALUES(10,0,1,'Ann','human',NULL,NULL,26,4,1,14,3.41876999999999764412e-01,1.68869999999999298445e-02,25,46,1);
INSERT INTO "plays" VALUES(10,1,9,'Leaver','human',12,NULL,3,2,0,2,4.58000000000002849276e-03,1.35400000000002185274e-03,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(11,0,5,'Cy','human',NULL,NULL,0,0,0,6,7.70989999999999731095e-02,5.36099999999999909938e-02,1,4,1);
INSERT INTO "plays" VALUES(11,1,10,'Replaced','human',NULL,12,26,5,1,5,2.90399999999996216715e-03,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(12,0,7,'Żaneta','human',NULL,NULL,9,2,0,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(12,1,NULL,'?','forgotten',NULL,NULL,9,3,0,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(12,2,1,'Ann','human',NULL,NULL,9,1,1,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(13,0,8,'Robo','program',NULL,NULL,4,2,0,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(13,1,2,'Bob','human',NULL,NULL,22,1,1,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(14,0,2,'Bob','human',NULL,NULL,10,1,0,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(14,1,7,'Żaneta','human',NULL,NULL,17,5,1,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(14,2,1,'Ann','human',NULL,NULL,2,0,0,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(15,0,NULL,'?','forgotten',NULL,NULL,29,6,1,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(15,1,8,'Robo','program',NULL,NULL,0,0,0,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(16,0,1,'Ann','human',NULL,NULL,25,4,1,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(16,1,2,'Bob','human',NULL,NULL,2,0,0,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(17,0,1,'Ann','human',NULL,NULL,20,4,1,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(17,1,2,'Bob','human',NULL,NULL,9,2,0,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(18,0,11,'Iga','human',NULL,NULL,4,1,0,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(18,1,12,'Staś','human',NULL,NULL,8,1,0,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(18,2,13,'Łucja','human',NULL,NULL,16,4,1,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(19,0,14,'Ola','human',NULL,NULL,5,0,0,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(19,1,15,'Ewa','human',NULL,NULL,11,1,1,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(19,2,16,'Kuba','human',NULL,NULL,12,4,0,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(19,3,17,'Jan','human',NULL,NULL,0,0,0,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(20,0,18,'Maja','human',NULL,NULL,3,0,0,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(20,1,16,'Kuba','human',NULL,NULL,14,1,1,0,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "plays" VALUES(20,2,13,'Łucja','human',NULL,NULL,11,4,0,0,0.0,0.0,NULL,NULL,NULL);
CREATE TABLE server (id TEXT NOT NULL, probe BLOB, checksum INTEGER, last_save INTEGER NOT NULL DEFAULT 0);
INSERT INTO "server" VALUES('d2391c8fca57ca30772147a58b660591',NULL,8216554697,1181);
CREATE TABLE tables (number INTEGER PRIMARY KEY, setup TEXT NOT NULL, checksum INTEGER);
INSERT INTO "tables" VALUES(3,'{"code":"RRTC","rules":"printed","private":true,"hints":false,"clock":20,"grace":10,"recorded":true,"seats":[{"id":"92d051474c6d1157","name":"Bob","token_hash":"YSP0OZ8boE7tlDSLdUbASRihTxp0suE9TYs8pqWIVYw="},{"id":"e4c4bc4adeb4b584","name":"Żaneta","token_hash":"cWjwpPv8ctlPydgXwG9WcfsrD+Z/DR7B6cUkDDfDMCY="},{"id":"e7f388ce148811d6","name":"Anka","token_hash":"JFFZC+bb8UAZoJ/UmrT72trcH9kLn7PD+bKYoYLqygw="}],"step":0,"match":{"seed":"nriFB2mUtVV/MdtUqDOsb8BsMmEp+mN8dJn1E2DeyDU=","names":["Bob","Żaneta","Anka"],"first":1,"rules":"printed","roster":{"entries":[{"name":"Bob"},{"name":"Żaneta"},{"name":"Anka"}],"recorded":true,"hinted":false},"was_running":true},"paused_by":null,"series_games":0}',6155422981);
INSERT INTO "tables" VALUES(4,'{"code":"NXCG","rules":"printed","private":true,"hints":false,"clock":20,"grace":10,"recorded":true,"seats":[{"id":"eee966ce638b8c9e","name":"?","token_hash":"ohWZMx3YVpF6jgncF66u/0zTPB99lS1qlt6mtZERRvU=","wins":1},{"id":"81acaa58fc9459a2","name":"Robo","token_hash":"f0ApzsydjLNRmni+JROlwXUrWIpFPiZX7NTEPw+ypIk=","program":true}],"step":0,"match":{"seed":"i3fJlSrpC75D/JD0l4ZvfUhVE2QM4RsgIfNai3zEnVE=","names":["?","Robo"],"first":1,"rules":"printed","roster":{"entries":[{"name":"?","kind":"forgotten"},{"name":"Robo","kind":"program"}],"recorded":true,"hinted":false},"was_running":false},"paused_by":null,"series_games":1}',7488320285);
INSERT INTO "tables" VALUES(5,'{"code":"VKJG","rules":"printed","private":false,"hints":false,"clock":0,"grace":60,"recorded":true,"seats":[{"id":"08d259aa9d55bc6e","name":"Ann","token_hash":"7zXiiLCiR7Ncta6D2DTHu4suIeNwFZXyhw7+P2nzYZU=","wins":2},{"id":"67a0a4e84fd73c40","name":"Bob","token_hash":"0oJcuaCWfimUkzDUdXrwyCJvQ6zO+tz+7UfeHbdftyc="}],"step":124,"match":{"seed":"YGvH8Q58GfYs7alWOkM+rH966JCrQkKJL/+Shkf4AB0=","names":["Ann","Bob"],"first":0,"rules":"printed","roster":{"entries":[{"name":"Ann"},{"name":"Bob"}],"recorded":true,"hinted":false},"was_running":true},"paused_by":null,"series_games":2}',8285024719);
INSERT INTO "tables" VALUES(6,'{"code":"QNXJ","rules":"harbour","private":true,"hints":false,"clock":0,"grace":60,"recorded":true,"seats":[{"id":"10595f4b850cb5ad","name":"Cy","token_hash":"HbHuKrea2cMoD0tVSvA1+aKYMkQnyVc0vaI5xf+VBKc="},{"id":"e76655a52a7c4aa5","name":"Cy 2","token_hash":"G6nZ4tu1L7TLhC6CGUufdWoyAusblO7dx65kM03SbGk=","own_name":"Cy"}],"step":0,"match":{"seed":"naSBoQdhSCaNydktPGXrXne/0eMQ+oPrDWrGpyTtSHQ=","names":["Cy","Cy 2"],"first":0,"rules":"harbour","roster":{"entries":[{"name":"Cy"},{"name":"Cy 2"}],"recorded":true,"hinted":false},"was_running":true},"paused_by":null,"series_games":0}',8441248460);
INSERT INTO "tables" VALUES(7,'{"code":"GXRH","rules":"printed","private":false,"hints":false,"clock":0,"grace":60,"recorded":true,"seats":[{"id":"65c6c70a74048c7a","name":"Rude","bot":"normal","left_by":"ec24df5457421da5"},{"id":"f97c0f8ec0e9f14c","name":"Żaneta","token_hash":"eZCkvjuCRFk9RJKVeFkMvEKWX4OVe74FlicwXJqjgQI="}],"step":0,"match":{"seed":"4t7YL2AULHVFw3x7AD/8T0kCP8jmUSctZH6ZtImGjxE=","names":["Rude","Żaneta"],"first":0,"rules":"printed","roster":{"entries":[{"name":"Rude","left_at":6},{"name":"Żaneta"}],"recorded":true,"hinted":false},"was_running":true},"paused_by":null,"series_games":0}',7959646261);
INSERT INTO "tables" VALUES(8,'{"code":"DFBB","rules":"printed","private":false,"hints":false,"clock":30,"grace":60,"recorded":true,"seats":[{"id":"236c6b936ff658bd","name":"Wes","token_hash":"3k0QkYiWUgeOnGzvSwNc1U1jkE3UxFSgh0o4wSJ8dX8="},{"id":"f1fef55bf4129019","name":"Coco","bot":"normal"},{"id":"29cb5edf6039f322","name":"Robo","token_hash":"55aJyrTQ/a9mhfXamgDfceF97KPJ2YSLxQam5waypSk=","program":true}],"step":0,"match":null,"paused_by":null,"series_games":0}',5507157770);
INSERT INTO "tables" VALUES(11,'{"code":"BPKB","rules":"printed","private":true,"hints":false,"clock":20,"grace":10,"recorded":true,"seats":[{"id":"f8d524cfcbcf8ec5","name":"Jan","token_hash":"XMFvbD4kWsSDGeUclmzLhTCrinXZ14Yf4ZLW4B2+bV8="},{"id":"949775aec7e8d81c","name":"Iga","token_hash":"9bAIG+sXkNpYVRylxJgPeujQO0J/Ld9/tzBWpJAg0tw="},{"id":"b44510e0407c3655","name":"Ola","token_hash":"WwCZOK7YSrx0l4KSeOxfqCZr0wxsZNrwXXoNBRanr24="}],"step":0,"match":{"seed":"wW9+OUUs7HAAHNJzbdeRPD9K2sz063kBAftlWFFcAjc=","names":["Jan","Iga","Ola"],"first":0,"rules":"printed","roster":{"entries":[{"name":"Jan"},{"name":"Iga"},{"name":"Ola"}],"recorded":true,"hinted":false},"was_running":true},"paused_by":null,"series_games":0}',5990952259);
INSERT INTO "tables" VALUES(12,'{"code":"BCXX","rules":"printed","private":true,"hints":false,"clock":20,"grace":10,"recorded":true,"seats":[{"id":"29e0e1fe069cb41c","name":"Maja","token_hash":"C8f0fRTcNJS7K4olgEP5F5T027riuN13JmQuk7U3gHo="},{"id":"251db21c0d10522f","name":"Kuba","token_hash":"5+b99AAm0jlz2EsNxe9j0TyMpqv3MN6N3y3MTBdRa+E="},{"id":"63e58eab660d4abe","name":"Łucja","token_hash":"j3DFVIRTnNTlort5eBrUBUzZ+t5YxKbZvv7OHDvDDQg="}],"step":0,"match":{"seed":"SANgKIcgdmqGEmtk2WGMGAbePGX9pNNQPYwu+06ipZI=","names":["Maja","Kuba","Łucja"],"first":2,"rules":"printed","roster":{"entries":[{"name":"Maja"},{"name":"Kuba"},{"name":"Łucja"}],"recorded":true,"hinted":false},"was_running":true},"paused_by":null,"series_games":0}',4450693121);
CREATE TABLE tallies (
        person INTEGER, block INTEGER, rules TEXT, games INTEGER, wins INTEGER,
        choices INTEGER, at_stake REAL, given_away REAL, PRIMARY KEY (person, block, rules)
    ) WITHOUT ROWID;
INSERT INTO "tallies" VALUES(1,0,'harbour',1,1,0,0.0,0.0);
INSERT INTO "tallies" VALUES(1,0,'printed',10,6,89,2.481221,5.85590000000000276969e-02);
INSERT INTO "tallies" VALUES(2,0,'printed',9,5,42,2.061541,7.57599999999997164579e-03);
INSERT INTO "tallies" VALUES(5,0,'harbour',1,0,0,0.0,0.0);
INSERT INTO "tallies" VALUES(5,0,'printed',3,1,23,4.96271000000000073182e-01,9.21010000000000439435e-02);
INSERT INTO "tallies" VALUES(6,0,'printed',1,0,13,1.25681000000000070437e-01,9.86530000000000184545e-02);
INSERT INTO "tallies" VALUES(7,0,'printed',4,1,0,0.0,0.0);
INSERT INTO "tallies" VALUES(8,0,'printed',3,1,18,3.44784000000000090402e-01,8.51200000000000844835e-02);
INSERT INTO "tallies" VALUES(9,0,'printed',1,0,2,4.58000000000002849276e-03,1.35400000000002185274e-03);
INSERT INTO "tallies" VALUES(10,0,'printed',1,1,5,2.90399999999996216715e-03,0.0);
INSERT INTO "tallies" VALUES(11,0,'printed',1,0,0,0.0,0.0);
INSERT INTO "tallies" VALUES(12,0,'printed',1,0,0,0.0,0.0);
INSERT INTO "tallies" VALUES(13,0,'printed',2,1,0,0.0,0.0);
INSERT INTO "tallies" VALUES(14,0,'printed',1,0,0,0.0,0.0);
INSERT INTO "tallies" VALUES(15,0,'printed',1,1,0,0.0,0.0);
INSERT INTO "tallies" VALUES(16,0,'printed',2,1,0,0.0,0.0);
INSERT INTO "tallies" VALUES(17,0,'printed',1,0,0,0.0,0.0);
INSERT INTO "tallies" VALUES(18,0,'printed',1,0,0,0.0,0.0);
CREATE TABLE tournaments (id TEXT PRIMARY KEY, ended INTEGER NOT NULL, result TEXT NOT NULL);
INSERT INTO "tournaments" VALUES('a691f41e2f41ae08',1790008400,'{"id":"a691f41e2f41ae08","rules":"printed","rounds":2,"rows":[{"place":1,"name":"Żaneta","games":2,"points":3.0,"gold":19,"skill":null,"best_choices":false},{"place":2,"name":"Ann","games":2,"points":3.0,"gold":10,"skill":null,"best_choices":false},{"place":3,"name":"Bob","games":2,"points":2.0,"gold":30,"skill":null,"best_choices":false},{"place":4,"name":"?","games":2,"points":2.0,"gold":29,"skill":null,"best_choices":false},{"place":5,"name":"Robo","games":2,"points":0.0,"gold":2,"skill":null,"best_choices":false}]}');
CREATE INDEX games_to_work_out ON games (stage, players, rules) WHERE stage < 2;
CREATE INDEX plays_by_person ON plays (person, game) WHERE person IS NOT NULL;
