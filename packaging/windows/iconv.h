// POSIX's interface to iconv. GLib's copy of win-iconv comes without a header.
#pragma once

#include <cstddef>

extern "C" {
using iconv_t = void *;

iconv_t iconv_open(const char *to, const char *from);
std::size_t iconv(iconv_t converter, char **input, std::size_t *inputLeft, char **output,
                  std::size_t *outputLeft);
int iconv_close(iconv_t converter);
}
