#include "galaxy.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <numbers>
#include <stdexcept>
#include <string>
#include <vector>

#include <reseed/modern/math/portable.hpp>
#include <reseed/modern/random/splitmix.hpp>
#include <reseed/modern/random/uniform.hpp>

// Lengths here are in radii of the galaxy, from its centre, and angles are in turns.
namespace reseed::stars {
namespace {

using random::SplitMix64;

struct Vector {
  double x;
  double y;

  [[nodiscard]] double length_squared() const { return x * x + y * y; }
  [[nodiscard]] Vector turned(math::Direction by) const {
    return {x * by.cos - y * by.sin, x * by.sin + y * by.cos};
  }
};

double uniform(SplitMix64& generator, double least, double most) {
  return least + (most - least) * random::unit(generator());
}

double squared(double x) { return x * x; }

/// From 0 at `from` to 1 at `to`.
double ease(double x, double from, double to) {
  const double t = std::clamp((x - from) / (to - from), 0.0, 1.0);
  return t * t * (3 - 2 * t);
}

/// Value noise from -1 to 1. It is the galaxy's own, so that no other module can change a map.
class Clouds {
 public:
  explicit Clouds(SplitMix64& generator) {
    for (double& value : values_) {
      value = uniform(generator, -1, 1);
    }
  }

  /// Each octave is about twice as fine as the last, and is turned to hide the lattice.
  [[nodiscard]] double at(Vector place, double frequency, int octaves, double persistence) const {
    place = {place.x * frequency + frequency, place.y * frequency - frequency};
    double sum = 0;
    for (double weight = 1; octaves > 0; --octaves, weight *= persistence) {
      sum += weight * octave(place);
      place = place.turned({1.65, 1.2});
    }
    return sum;
  }

 private:
  static constexpr std::uint64_t side = 64;

  [[nodiscard]] double octave(Vector place) const {
    const Vector corner{math::nearest_whole(place.x - 0.5), math::nearest_whole(place.y - 0.5)};
    const auto value = [&](std::uint64_t right, std::uint64_t down) {
      return values_[(math::to_integer(corner.y) + down) % side * side +
                     (math::to_integer(corner.x) + right) % side];
    };
    const auto blend = [](double from, double to, double t) {
      return from + (to - from) * (t * t * (3 - 2 * t));
    };
    const double across = place.x - corner.x;
    return blend(blend(value(0, 0), value(1, 0), across), blend(value(0, 1), value(1, 1), across),
                 place.y - corner.y);
  }

  std::array<double, side * side> values_;
};

/// Knots of stars, filed by the squares that they reach into.
class Clusters {
 public:
  void add(Vector centre, double radius, double peak) {
    const double reach = reach_in_radii * radius;
    for (std::size_t row = bin(centre.y - reach); row <= bin(centre.y + reach); ++row) {
      for (std::size_t column = bin(centre.x - reach); column <= bin(centre.x + reach); ++column) {
        bins_[row * side + column].push_back({centre, 1 / squared(radius), peak});
      }
    }
  }

  [[nodiscard]] double at(Vector place) const {
    constexpr double at_reach = 1 / (1 + reach_in_radii * reach_in_radii);
    double sum = 0;
    for (const Cluster& cluster : bins_[bin(place.y) * side + bin(place.x)]) {
      // King's profile, which falls to nothing at a finite radius.
      const Vector gap{place.x - cluster.centre.x, place.y - cluster.centre.y};
      const double fall = 1 / (1 + gap.length_squared() * cluster.per_radius_squared);
      sum += cluster.peak * squared(std::max(fall - at_reach, 0.0));
    }
    return sum;
  }

 private:
  static constexpr std::size_t side = 64;
  static constexpr double reach_in_radii = 7;

  struct Cluster {
    Vector centre;
    double per_radius_squared;
    double peak;
  };

  static std::size_t bin(double coordinate) {
    return static_cast<std::size_t>(std::clamp((coordinate + 1) / 2 * side, 0.0, side - 1.0));
  }

  std::vector<std::vector<Cluster>> bins_{side * side};
};

class Spiral {
 public:
  Spiral(const Galaxy& galaxy, SplitMix64 generator)
      : arms_{galaxy.arms},
        core_{galaxy.core},
        bar_{galaxy.bar},
        raggedness_{galaxy.raggedness},
        heading_{math::direction(-galaxy.heading / 360)},
        squash_{math::direction(galaxy.tilt / 360).cos},
        clouds_{generator} {
    const math::Direction pitch = math::direction(galaxy.pitch / 360);
    const double hand = random::chance(generator, 0.5) ? 1 : -1;
    winding_ = hand * pitch.cos / pitch.sin / (2 * std::numbers::pi);
    dust_lag_ = math::direction(hand * 0.09);
    phase_ = uniform(generator, 0, 1);
    bar_heading_ = math::direction(twist_at(bar_ / 2) + phase_);
    for (int i = 0; i < galaxy.clusters; ++i) {
      if (i % 10 == 9) {
        add_globular_cluster(generator);
      } else {
        add_open_cluster(generator);
      }
    }
  }

  [[nodiscard]] double at(Vector on_map) const {
    const Vector place = on_map.turned(heading_);
    const double edge = ease(place.length_squared(), 1, 0.5);
    if (edge == 0) {
      return 0;
    }
    const Disc disc = disc_at(place);
    return ((core_at(place) + disc.old_stars + disc.young_stars) * disc.clearness +
            clusters_.at(place)) *
           edge;
  }

 private:
  struct Disc {
    double old_stars = 0;
    double young_stars = 0;
    /// What the dust leaves.
    double clearness = 1;
  };

  /// A bright nucleus, a bulge and a faint halo, all rounder than the disc.
  [[nodiscard]] double core_at(Vector place) const {
    const double distance_squared =
        Vector{place.x, place.y / (0.4 + 0.6 * squash_)}.length_squared() / squared(core_);
    const double bulge = 1 / (1 + 3 * distance_squared);
    return 12 / (1 + 90 * distance_squared) * bulge + 7 * bulge * std::sqrt(bulge);
  }

  /// Unwound by this angle, a logarithmic spiral is straight. The bar is straight already.
  [[nodiscard]] double twist_at(double radius) const {
    return winding_ * math::log(squared(squared(radius + 0.06)) + squared(squared(1.15 * bar_))) /
           4;
  }

  [[nodiscard]] double bar_at(Vector place) const {
    const Vector along = place.turned(bar_heading_);
    const double reach = squared(squared(along.x / bar_)) + squared(along.y / (0.3 * bar_));
    return 1.3 / squared(1 + 0.7 * reach);
  }

  [[nodiscard]] Disc disc_at(Vector seen) const {
    const Vector place{seen.x, seen.y / squash_};
    const double radius = std::sqrt(place.length_squared());
    if (radius >= 1 || radius == 0) {
      return {};
    }
    const double twist = twist_at(radius);
    const Vector sheared = place.turned(math::direction(0.45 * twist));
    const double wander = (0.018 + 0.06 * raggedness_) * clouds_.at(sheared, 3.5, 3, 0.55) *
                          ease(radius, bar_ / 2, bar_ + 0.1);
    const Vector unwound =
        Vector{place.x / radius, place.y / radius}.turned(math::direction(twist + wander + phase_));
    Vector wave{1, 0};
    for (int arm = 0; arm < arms_; ++arm) {
      wave = wave.turned({unwound.x, unwound.y});
    }
    const double arm = arms_ == 0 ? 0.2 : math::exp(2.6 * (wave.x - 1));
    const double lane = arms_ == 0 ? 0.2 : math::exp(7 * (wave.turned(dust_lag_).x - 1));

    const double streaks = clouds_.at(sheared, 11, 4, 0.7);
    const double knots = clouds_.at(place, 37, 4, 0.8);
    const double wisps = ease(std::abs(clouds_.at(sheared, 17, 2, 0.6) + 0.22 * knots), 0.5, 0);
    const double outside_core = ease(radius, 0.3 * core_, 1.8 * core_ + 0.6 * bar_);
    const double fading = math::exp(-2.6 * radius) * ease(radius, 1, 0.55);
    return {.old_stars = 1.1 * fading * (1.05 - radius) * (0.5 + 0.7 * arm + 0.08 * streaks) +
                         (bar_ > 0.001 ? bar_at(place) : 0),
            .young_stars = (1.5 - 0.6 * raggedness_) * fading * outside_core *
                           (arm + 0.02 + 0.2 * raggedness_) *
                           math::exp((0.5 + 0.6 * raggedness_) * streaks + 0.42 * knots),
            .clearness = 1 - outside_core * wisps * (0.3 + 0.55 * lane)};
  }

  /// These are born where young stars are.
  void add_open_cluster(SplitMix64& generator) {
    while (true) {
      const Vector place{uniform(generator, -1, 1), uniform(generator, -1, 1) * squash_};
      if (uniform(generator, 0, 0.7) < disc_at(place).young_stars) {
        const double richness = squared(squared(uniform(generator, 0, 1)));
        clusters_.add(place, 0.0022 + 0.004 * richness, 1.2 + 4 * richness);
        return;
      }
    }
  }

  /// These surround the galaxy.
  void add_globular_cluster(SplitMix64& generator) {
    const Vector out{uniform(generator, 0.1, 0.92), 0};
    const Vector place = out.turned(math::direction(uniform(generator, 0, 1)));
    const double richness = squared(uniform(generator, 0, 1));
    clusters_.add(place, 0.002 + 0.002 * richness, 0.3 + 3 * richness);
  }

  int arms_;
  double core_;
  double bar_;
  double raggedness_;
  math::Direction heading_;
  double squash_;
  Clouds clouds_;
  double winding_;
  double phase_;
  math::Direction dust_lag_;
  math::Direction bar_heading_;
  Clusters clusters_;
};

void check_range(const char* name, double value, double least, double most, const char* range) {
  if (!(value >= least && value <= most)) {
    throw std::invalid_argument{std::string{"a galaxy's "} + name + " must be from " + range};
  }
}

}  // namespace

Galaxy Galaxy::from_seed(std::uint64_t seed) {
  SplitMix64 generator{random::mix(~seed)};
  constexpr std::array arm_counts{2, 2, 2, 3, 3, 4};
  const int arms =
      arm_counts[static_cast<std::size_t>(random::below(generator, arm_counts.size()))];
  const bool is_barred = arms == 2 && random::chance(generator, 0.6);
  return {.seed = generator(),
          .arms = arms,
          .pitch = uniform(generator, 7, 14) + 2.5 * arms,
          .tilt = uniform(generator, 0, 68),
          .heading = uniform(generator, -90, 90),
          .core = uniform(generator, 0.06, 0.16),
          .bar = is_barred ? uniform(generator, 0.16, 0.3) : 0,
          .raggedness = squared(uniform(generator, 0, 1)),
          .clusters = random::between(generator, 400, 1100)};
}

Density density_of(const Galaxy& galaxy) {
  check_range("arms", galaxy.arms, 0, 8, "0 to 8");
  check_range("pitch", galaxy.pitch, 5, 45, "5 to 45");
  check_range("tilt", galaxy.tilt, 0, 75, "0 to 75");
  check_range("heading", galaxy.heading, -360, 360, "-360 to 360");
  check_range("core", galaxy.core, 0.01, 0.5, "0.01 to 0.5");
  check_range("bar", galaxy.bar, 0, 0.5, "0 to 0.5");
  check_range("raggedness", galaxy.raggedness, 0, 1, "0 to 1");
  check_range("clusters", galaxy.clusters, 0, 10'000, "0 to 10,000");
  const auto spiral = std::make_shared<const Spiral>(galaxy, SplitMix64{galaxy.seed});
  // A few stars lie between galaxies.
  return [spiral](double x, double y) { return spiral->at({2 * x - 1, 2 * y - 1}) + 0.001; };
}

}  // namespace reseed::stars
