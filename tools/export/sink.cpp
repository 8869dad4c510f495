#include "sink.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "refuse.hpp"

namespace reseed::tools {
namespace {

/// The drafts now open, for the signal handler.
std::array<std::atomic<const char*>, 4> open_drafts;

void swap_draft(const char* from, const char* to) {
  for (auto& slot : open_drafts) {
    if (const char* expected = from; slot.compare_exchange_strong(expected, to)) {
      return;
    }
  }
}

void remove_drafts_and_die(int signal) {
  for (const auto& slot : open_drafts) {
    if (const char* draft = slot.load()) {
      unlink(draft);
    }
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

Sink::Sink(std::filesystem::path path) : path_{std::move(path)} {
  namespace fs = std::filesystem;
  if (path_.empty() || path_ == "/dev/stdout") {
    return;
  }
  const fs::file_status existing = fs::status(path_);
  if (fs::exists(existing) && !fs::is_regular_file(existing)) {
    file_ = std::fopen(path_.c_str(), "wb");
  } else {
    destination_ = fs::weakly_canonical(path_);  // Writes through a symbolic link.
    draft_ = destination_.parent_path() / fmt::format(".reseed-{}-{:p}", getpid(), fmt::ptr(this));
    file_ = std::fopen(draft_.c_str(), "wb");
  }
  if (file_ == nullptr) {
    fail();
  }
  if (draft_.empty()) {
    return;
  }
  if (fs::exists(existing)) {
    fs::permissions(draft_, existing.permissions());
  }
  swap_draft(nullptr, draft_.c_str());
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, remove_drafts_and_die) == SIG_IGN) {
      std::signal(signal, SIG_IGN);  // As under nohup.
    }
  }
}

Sink::~Sink() {
  if (file_ != stdout) {
    std::fclose(file_);
  }
  if (!draft_.empty()) {
    swap_draft(draft_.c_str(), nullptr);
    unlink(draft_.c_str());
  }
}

void Sink::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) {
    fail();
  }
}

void Sink::write_at(std::uint64_t offset, std::string_view bytes) {
  if (fseeko(file_, static_cast<off_t>(offset), SEEK_SET) != 0) {
    fail();
  }
  write(bytes);
}

void Sink::commit() {
  if (std::fflush(file_) != 0 ||
      (!draft_.empty() && std::rename(draft_.c_str(), destination_.c_str()) != 0)) {
    fail();
  }
}

bool Sink::is_terminal() const { return isatty(fileno(file_)) != 0; }

void Sink::fail() const {
  const std::string cause = std::generic_category().message(errno);
  refuse("cannot write {}: {}", path_.empty() ? "standard output" : path_.string(), cause);
}

}  // namespace reseed::tools
