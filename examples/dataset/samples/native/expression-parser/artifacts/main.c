#include <stdio.h>

int evaluate(const char *text);

/* parser.c has a static function of this name too. */
static int fail(void) { return puts("not what was expected"); }

int main(void) { return evaluate("1+2*(7-width)<4|0") == 1 ? 0 : fail(); }
