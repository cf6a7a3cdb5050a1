#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <stddef.h>

// Swift cannot import the stream's state, which holds very long arrays.
// Returns the length of the zlib stream, or 0 on failure.
static inline size_t compress_as_zlib(const uint8_t *input, uint32_t length, uint8_t *output, uint32_t capacity) {
  // Levels 1 and 2 hash a register that they never set, so now and then the same input gives other bytes. Level 0 does
  // not, and comes near them with codes fitted to the middle of the picture.
  struct isal_huff_histogram histogram = {0};
  struct isal_hufftables codes = {0};
  isal_update_histogram((uint8_t *)input + length / 8 * 3, length / 4, &histogram);
  if (isal_create_hufftables(&codes, &histogram) != 0) return 0;
  struct isal_zstream stream = {0};
  isal_deflate_stateless_init(&stream);
  stream.hufftables = &codes;
  stream.gzip_flag = IGZIP_ZLIB;
  stream.end_of_stream = 1;
  stream.next_in = (uint8_t *)input;
  stream.avail_in = length;
  stream.next_out = output;
  stream.avail_out = capacity;
  int status = isal_deflate_stateless(&stream);
  return status == COMP_OK ? stream.total_out : 0;
}
