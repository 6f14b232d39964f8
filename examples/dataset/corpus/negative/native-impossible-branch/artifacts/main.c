#include <stdio.h>
#include <string.h>

void copy_unchecked(char *to, const char *from) { strcpy(to, from); }

void append_unchecked(char *to, const char *from) { strcat(to, from); }

unsigned width_for(unsigned arguments) { return 8 + arguments % 8; }

int main(int count, char **arguments) {
  char name[16] = "";
  /* width_for gives 8 to 15, so this branch cannot run. */
  if (width_for(count) > 15) copy_unchecked(name, arguments[0]);
  return puts(name) < 0;
}
