#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string_view>

namespace reseed::tools {

/// Where output goes. A file is written beside its destination and moved there by `commit`, so it
/// appears whole or not at all. Standard output, devices and pipes are written directly.
class Sink {
 public:
  /// An empty path is standard output.
  explicit Sink(std::filesystem::path path);
  ~Sink();
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;

  void write(std::string_view bytes);
  /// Writes at a place in the file, and goes on from there. A pipe refuses it.
  void write_at(std::uint64_t offset, std::string_view bytes);
  void commit();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] bool is_terminal() const;

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  std::filesystem::path destination_;
  std::filesystem::path draft_;
  std::FILE* file_ = stdout;
};

}  // namespace reseed::tools
