#include <node_api.h>
#include <stdio.h>

void format_label(char *to, const char *name) { sprintf(to, "[%s]", name); }

void format_note(char *to, const char *name) { sprintf(to, "(%s)", name); }

napi_value label(napi_env env, napi_callback_info call) {
  char name[16], text[32];
  size_t count = 1;
  napi_value argument, result;
  napi_get_cb_info(env, call, &count, &argument, NULL, NULL);
  napi_get_value_string_utf8(env, argument, name, sizeof name, NULL);
  format_label(text, name);
  napi_create_string_utf8(env, text, NAPI_AUTO_LENGTH, &result);
  return result;
}

NAPI_MODULE_INIT() {
  napi_value function;
  napi_create_function(env, "label", NAPI_AUTO_LENGTH, label, NULL, &function);
  napi_set_named_property(env, exports, "label", function);
  return exports;
}
