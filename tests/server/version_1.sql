-- Saved games in format 1. Every later server must open this file as it is, so never edit it.
-- The players' tokens are ann-token, bob-token and cy-token.
PRAGMA application_id = 1413829455;
PRAGMA user_version = 1;
CREATE TABLE server (id TEXT NOT NULL, probe BLOB);
CREATE TABLE tables (number INTEGER PRIMARY KEY, setup TEXT NOT NULL);
CREATE TABLE moves (number INTEGER PRIMARY KEY, moves TEXT NOT NULL);
CREATE TABLE pauses (number INTEGER PRIMARY KEY, seconds REAL NOT NULL);
INSERT INTO server VALUES ('0123456789abcdef0123456789abcdef', NULL);
INSERT INTO tables VALUES (1, '{"code":"BCDF","rules":"harbour","private":false,"hints":false,"clock":30,"grace":60,"seats":[{"id":"ann","name":"Ann","token_hash":"36YD36LvE+sjowQ01/7vXeIIKctsUYFiPIAop06vSXE="},{"id":"bob","name":"Bob","token_hash":"l903BwFdzwac9zAi7XFzsRZdtu/yS0QctX/QaajE5SU="},{"id":"coco","name":"Coco","bot":"easy"}],"step":0,"match":{"seed":"AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8=","names":["Ann","Bob","Coco"],"first":0,"rules":"harbour"}}');
INSERT INTO moves VALUES (1, 'rrRS');
INSERT INTO pauses VALUES (1, 3600.0);
INSERT INTO tables VALUES (2, '{"code":"GHJK","rules":"printed","private":true,"hints":true,"clock":0,"grace":0,"seats":[{"id":"cy","name":"Cy","token_hash":"ZowPwrMiZfuh/59alg97ghTICGdEXk8dk0+p1SsvRwQ="},{"id":"zaneta","name":"Żaneta","bot":"normal"}],"step":57,"match":{"seed":"AQIDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyA=","names":["Cy","Żaneta"],"first":1,"rules":"printed"}}');
INSERT INTO moves VALUES (2, 'rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr');
