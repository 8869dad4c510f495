#pragma once

#include <cstdint>
#include <optional>

namespace reseed::river_raid {

/// The difficulty of a section, from 1 to 48.
class Level {
 public:
  static constexpr int highest = 48;

  constexpr Level() = default;

  [[nodiscard]] static constexpr std::optional<Level> from(int number) {
    return number >= 1 && number <= highest ? std::optional{Level{number}} : std::nullopt;
  }

  [[nodiscard]] constexpr int number() const { return number_; }

  /// SaveSection: one more for each section, but 47 comes after 48.
  [[nodiscard]] constexpr Level skipped(std::uint64_t sections) const {
    const auto to_the_top = static_cast<std::uint64_t>(highest - number_);
    return sections <= to_the_top ? Level{number_ + static_cast<int>(sections)}
                                  : Level{highest - static_cast<int>((sections - to_the_top) % 2)};
  }

  /// Odd levels are a straight canal between bright banks. Even ones wind between dark banks.
  [[nodiscard]] constexpr bool is_straight() const { return number_ % 2 == 1; }

  [[nodiscard]] constexpr bool has_planes() const { return number_ >= 3; }

  /// The first levels have no narrows, and keep their objects further from the banks.
  [[nodiscard]] constexpr bool is_gentle() const { return number_ < 5; }

  constexpr bool operator==(const Level&) const = default;

 private:
  constexpr explicit Level(int number) : number_{static_cast<std::uint8_t>(number)} {}

  std::uint8_t number_ = 1;
};

}  // namespace reseed::river_raid
