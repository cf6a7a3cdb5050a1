#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <stdlib.h>

// Swift cannot import the stream's state, which holds very long arrays.
// Returns the length of the zlib stream, or 0 on failure.
static inline size_t compress_as_zlib(const uint8_t *input, uint32_t length, uint8_t *output, uint32_t capacity) {
  struct isal_zstream stream;
  isal_deflate_stateless_init(&stream);
  stream.level = 1;
  stream.level_buf = malloc(ISAL_DEF_LVL1_DEFAULT);
  stream.level_buf_size = ISAL_DEF_LVL1_DEFAULT;
  stream.gzip_flag = IGZIP_ZLIB;
  stream.end_of_stream = 1;
  stream.next_in = (uint8_t *)input;
  stream.avail_in = length;
  stream.next_out = output;
  stream.avail_out = capacity;
  int status = isal_deflate_stateless(&stream);
  free(stream.level_buf);
  return status == COMP_OK ? stream.total_out : 0;
}
