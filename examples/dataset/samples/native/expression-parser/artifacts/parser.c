#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char *at;

int either(void);

static int fail(void) { exit(1); }

static int take(char wanted) { return *at == wanted && ++at; }

/* Neither checks the length. Strings were never added to the grammar. */
void copy_name(char *to) {
  while (isalpha(*at)) *to++ = *at++;
  *to = 0;
}

void copy_string(char *to) {
  while (*at != '"') *to++ = *at++;
  *to = 0;
}

int variable(void) {
  char name[16];
  copy_name(name);
  return strcmp(name, "width") == 0 ? 6 : fail();
}

int primary(void) {
  if (isdigit(*at)) return *at++ - '0';
  if (!take('(')) return variable();
  int value = either();
  return take(')') ? value : fail();
}

int unary(void) { return take('-') ? -unary() : primary(); }

int product(void) {
  int value = unary();
  while (take('*')) value *= unary();
  return value;
}

int difference(void) {
  int value = product();
  while (take('-')) value -= product();
  return value;
}

int sum(void) {
  int value = difference();
  while (take('+')) value += difference();
  return value;
}

int comparison(void) {
  int value = sum();
  return take('<') ? value < sum() : value;
}

int both(void) {
  int value = comparison();
  while (take('&')) value &= comparison();
  return value;
}

int either(void) {
  int value = both();
  while (take('|')) value |= both();
  return value;
}

int evaluate(const char *text) {
  at = text;
  return either();
}
