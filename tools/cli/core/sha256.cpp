#include "sha256.hpp"

#include <array>

#include <fmt/format.h>
#include <sodium/crypto_hash_sha256.h>

namespace reseed::tools {

std::string sha256_hex(std::string_view bytes) {
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(bytes.data()),
                     bytes.size());
  return fmt::format("{:02x}", fmt::join(hash, ""));
}

}  // namespace reseed::tools
