CREATE TABLE books (id integer, title text);
CREATE INDEX books_title ON books (title);
