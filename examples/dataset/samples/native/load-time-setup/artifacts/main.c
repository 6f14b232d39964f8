#include <stdio.h>
#include <string.h>

static char mode[16];

void copy_setting(char *to, const char *from) { strcpy(to, from); }

void append_setting(char *to, const char *from) { strcat(to, from); }

/* The loader calls this through .init_array. Nothing in the program does. */
__attribute__((constructor)) void load_settings(void) { copy_setting(mode, "quiet"); }

int main(void) { return puts(mode) < 0; }
