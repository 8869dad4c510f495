#include <cstdint>
#include <exception>
#include <memory>

#include <openexr.h>

#include "float_grid.hpp"
#include "refuse.hpp"

namespace reseed::tools {
namespace {

/// An exception must not unwind through OpenEXR, so a failed write waits here until it returns.
struct ExrStream {
  Sink& sink;
  /// Where the next byte would go. The first write always seeks, so a pipe is refused at once.
  std::uint64_t end = UINT64_MAX;
  std::exception_ptr failure{};

  static std::int64_t write(exr_const_context_t /*context*/, void* user, const void* bytes,
                            std::uint64_t size, std::uint64_t offset,
                            exr_stream_error_func_ptr_t /*report*/) {
    auto& stream = *static_cast<ExrStream*>(user);
    const std::string_view text{static_cast<const char*>(bytes), size};
    try {
      offset == stream.end ? stream.sink.write(text) : stream.sink.write_at(offset, text);
    } catch (...) {
      stream.failure = std::current_exception();
      return -1;
    }
    stream.end = offset + size;
    return static_cast<std::int64_t>(size);
  }

  void check(exr_result_t result) const {
    if (failure) {
      std::rethrow_exception(failure);
    }
    if (result != EXR_ERR_SUCCESS) {
      refuse("cannot make an EXR: {}", exr_get_default_error_message(result));
    }
  }
};

}  // namespace

void write_exr(const FloatGrid& grid, Sink& sink) {
  if (grid.width() > (1U << 28) || grid.row_count() > (1U << 28)) {
    refuse("an EXR has at most 2^28 rows and columns");
  }
  ExrStream stream{sink};
  exr_context_initializer_t options = EXR_DEFAULT_CONTEXT_INITIALIZER;
  options.user_data = &stream;
  options.write_fn = ExrStream::write;
  options.error_handler_fn = [](exr_const_context_t, exr_result_t, const char*) {};
  exr_context_t file = nullptr;
  const std::unique_ptr<exr_context_t, decltype(&exr_finish)> closer{&file, exr_finish};
  int part = 0;
  stream.check(exr_start_write(&file, "grid", EXR_WRITE_FILE_DIRECTLY, &options));
  stream.check(exr_add_part(file, nullptr, EXR_STORAGE_SCANLINE, &part));
  // The low bits of noise do not compress.
  stream.check(exr_initialize_required_attr_simple(file, part, static_cast<int>(grid.width()),
                                                   static_cast<int>(grid.row_count()),
                                                   EXR_COMPRESSION_NONE));
  stream.check(exr_add_channel(file, part, "Y", EXR_PIXEL_FLOAT, EXR_PERCEPTUALLY_LINEAR, 1, 1));
  stream.check(exr_write_header(file));
  int y = 0;
  grid.rows([&](std::span<const float> rows) {
    for (std::size_t start = 0; start < rows.size(); start += grid.width()) {
      stream.check(
          exr_write_scanline_chunk(file, part, y++, &rows[start], grid.width() * sizeof(float)));
    }
  });
  stream.check(exr_finish(&file));
}

}  // namespace reseed::tools
