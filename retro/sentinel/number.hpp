#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace reseed::sentinel {

/// A landscape's four digits, which the game holds as BCD. Players can type 0000 to 9999, but
/// the generator also takes the digits A to F, up to DFFF. From E000 it never returns.
class LandscapeNumber {
 public:
  static constexpr unsigned decimal_count = 10'000;
  static constexpr unsigned bcd_count = 0xE000;

  /// Landscape 0000.
  constexpr LandscapeNumber() = default;

  /// 42 gives landscape 0042.
  [[nodiscard]] static constexpr std::optional<LandscapeNumber> from_decimal(unsigned number) {
    if (number >= decimal_count) {
      return std::nullopt;
    }
    return from_bcd(number / 1000 << 12 | number / 100 % 10 << 8 | number / 10 % 10 << 4 |
                    number % 10);
  }

  /// 0x42 gives landscape 0042, and 0x4F the hex landscape 004F.
  [[nodiscard]] static constexpr std::optional<LandscapeNumber> from_bcd(unsigned bcd) {
    if (bcd >= bcd_count) {
      return std::nullopt;
    }
    return LandscapeNumber{static_cast<std::uint16_t>(bcd)};
  }

  /// The digits as shown on screen, with or without leading zeros.
  [[nodiscard]] static std::optional<LandscapeNumber> parse(std::string_view digits) {
    unsigned bcd = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, bcd, 16);
    return error == std::errc{} && stop == end ? from_bcd(bcd) : std::nullopt;
  }

  [[nodiscard]] constexpr std::uint16_t bcd() const { return bcd_; }

  /// Empty for a hex landscape.
  [[nodiscard]] constexpr std::optional<unsigned> decimal() const {
    unsigned number = 0;
    for (const char digit : digits()) {
      if (digit > '9') {
        return std::nullopt;
      }
      number = number * 10 + static_cast<unsigned>(digit - '0');
    }
    return number;
  }

  [[nodiscard]] constexpr std::array<char, 4> digits() const {
    const auto digit = [this](int shift) { return "0123456789ABCDEF"[bcd_ >> shift & 0xF]; };
    return {digit(12), digit(8), digit(4), digit(0)};
  }

  /// Landscape 0000 has a fixed height scale, one enemy and a fixed start.
  [[nodiscard]] constexpr bool is_first() const { return bcd_ == 0; }

  constexpr bool operator==(const LandscapeNumber&) const = default;

 private:
  constexpr explicit LandscapeNumber(std::uint16_t bcd) : bcd_{bcd} {}

  std::uint16_t bcd_ = 0;
};

}  // namespace reseed::sentinel
