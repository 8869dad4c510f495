#include <reseed/modern/simd/dispatch.hpp>

#include "erosion_droplets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "reseed/modern/terrain/erosion_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace reseed::terrain::detail::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using FloatTag = hn::CappedTag<float, Shower::size>;
using Floats = hn::Vec<FloatTag>;
constexpr FloatTag floats;
constexpr hn::RebindToSigned<FloatTag> ints;

/// One value for each droplet of a shower.
template <class T>
struct alignas(64) Each : std::array<T, Shower::size> {};

/// The cell that a droplet is in, and its place within it.
struct Places {
  Each<std::int32_t> cell;
  Each<float> u, v, height;
};

struct Droplets {
  Each<float> x, y, heading_x, heading_y;
  Each<float> running;  // 1 or 0.
  Each<float> load, eroded, deposited;
  Places place;
};

/// What each droplet is about to add to the 4 x 4 samples from `corner`: across x down.
struct Brushes {
  Each<std::int32_t> corner;
  Each<std::array<float, 4>> across;
  std::array<Each<float>, 4> down;
};

HWY_INLINE Floats all(float value) { return Set(floats, value); }
HWY_INLINE Floats lerp(Floats from, Floats to, Floats part) { return from + (to - from) * part; }

/// Weights that sum to 1. A cubic B-spline is wide and leaves no pits; linear weights fill one.
HWY_INLINE std::array<Floats, 4> weights(Floats t, hn::Mask<FloatTag> narrow) {
  const Floats s = all(1) - t;
  const Floats first = IfThenZeroElse(narrow, s * s * s * all(1.0F / 6));
  const Floats last = IfThenZeroElse(narrow, t * t * t * all(1.0F / 6));
  return {first, s + last - (first + first), t + first - (last + last), last};
}

class Run {
 public:
  Run(const Ground& ground, const Shower& shower, const Erosion& erosion)
      : ground_{ground}, shower_{shower}, erosion_{erosion} {
    for (std::size_t i = 0; i < Shower::size; ++i) {
      drops_.x[i] = shower.x[i];
      drops_.y[i] = shower.y[i];
      drops_.running[i] = i < shower.count ? 1 : 0;
      drops_.place.cell[i] = shower.top * ground.width + shower.left;
    }
  }

  void finish(SedimentBudget& budget) {
    for (int step = 0; step <= erosion_.lifetime; ++step) {
      bool any_running = false;
      for (std::size_t i = 0; i < Shower::size; i += Lanes(floats)) {
        any_running |= advance(i, step);
      }
      if (!any_running) {
        break;
      }
      if (step > 0) {
        paint();
      }
    }
    for (std::size_t i = 0; i < Shower::size; ++i) {
      budget.eroded += drops_.eroded[i];
      budget.deposited += drops_.deposited[i];
      budget.carried_off += drops_.load[i];
    }
  }

 private:
  /// Reads the ground where the droplets have arrived, settles with the place they left, and moves
  /// them on. False if none of them is left.
  HWY_INLINE bool advance(std::size_t i, int step) {
    const Floats x = Load(floats, &drops_.x[i]);
    const Floats y = Load(floats, &drops_.y[i]);
    const auto running =
        And(Load(floats, &drops_.running[i]) > all(0),
            And(within(x, shower_.left, ground_.width), within(y, shower_.top, ground_.height)));
    Store(IfThenElseZero(running, all(1)), floats, &drops_.running[i]);

    // A droplet that has left keeps its last cell, where it adds nothing.
    const Floats column = Floor(x);
    const Floats row = Floor(y);
    const auto cell =
        IfThenElse(RebindMask(ints, running),
                   (ConvertTo(ints, row) + Set(ints, shower_.top)) * Set(ints, ground_.width) +
                       ConvertTo(ints, column) + Set(ints, shower_.left),
                   Load(ints, &drops_.place.cell[i]));
    const float* const upper = ground_.heights.data();
    const float* const lower = upper + ground_.width;
    const Floats upper_left = GatherIndex(floats, upper, cell);
    const Floats upper_right = GatherIndex(floats, upper + 1, cell);
    const Floats lower_left = GatherIndex(floats, lower, cell);
    const Floats lower_right = GatherIndex(floats, lower + 1, cell);
    const Floats u = x - column;
    const Floats v = y - row;
    const Floats above = lerp(upper_left, upper_right, u);
    const Floats below = lerp(lower_left, lower_right, u);
    const Floats height = lerp(above, below, v);

    if (step > 0) {
      exchange(i, step, height, running);
    }
    Store(cell, ints, &drops_.place.cell[i]);
    Store(u, floats, &drops_.place.u[i]);
    Store(v, floats, &drops_.place.v[i]);
    Store(height, floats, &drops_.place.height[i]);
    steer(i, lerp(upper_right - upper_left, lower_right - lower_left, v), below - above);
    return !AllFalse(floats, running);
  }

  static HWY_INLINE hn::Mask<FloatTag> within(Floats position, int origin, int samples) {
    return And(position >= all(static_cast<float>(shore - origin)),
               position < all(static_cast<float>(samples - 1 - shore - origin)));
  }

  /// Takes up or drops sediment at the place just left.
  HWY_INLINE void exchange(std::size_t i, int step, Floats height, hn::Mask<FloatTag> running) {
    const Floats load = Load(floats, &drops_.load[i]);
    const Floats fall = Load(floats, &drops_.place.height[i]) - height;
    const auto steps_left = static_cast<float>(erosion_.lifetime - step);
    const float water = steps_left / static_cast<float>(erosion_.lifetime);
    const Floats capacity = IfThenElseZero(And(fall > all(0), height > all(erosion_.sea_level)),
                                           fall * all(erosion_.capacity * water));
    const Floats excess = load - capacity;
    // The last steps share what is left, so that a droplet dries up empty and leaves no heap.
    const float settling = HWY_MAX(erosion_.deposition_rate, 1 / (steps_left + 1));
    // Going uphill, it half fills the pit behind it: another droplet may be filling it too.
    const Floats filling = Min(load, fall * all(-0.5F));
    const Floats dropped = Max(excess * all(settling), filling);
    // The brush also lowers the ground ahead, so a deeper bite would dig a pit that feeds itself.
    const Floats taken = Min(Neg(excess) * all(erosion_.erosion_rate), fall * all(0.25F));
    const auto eroding = excess < all(0);
    const Floats change = IfThenElseZero(running, IfThenElse(eroding, Neg(taken), dropped));

    Store(load - change, floats, &drops_.load[i]);
    Store(Load(floats, &drops_.eroded[i]) - IfThenElseZero(eroding, change), floats,
          &drops_.eroded[i]);
    Store(Load(floats, &drops_.deposited[i]) + IfThenZeroElse(eroding, change), floats,
          &drops_.deposited[i]);

    const auto in_pit = And(fall < all(0), dropped == filling);
    const auto across = weights(Load(floats, &drops_.place.u[i]), in_pit);
    const auto down = weights(Load(floats, &drops_.place.v[i]), in_pit);
    StoreInterleaved4(across[0], across[1], across[2], across[3], floats,
                      reinterpret_cast<float*>(&brushes_.across) + 4 * i);
    for (std::size_t row = 0; row < 4; ++row) {
      Store(down[row] * change, floats, &brushes_.down[row][i]);
    }
    Store(Load(ints, &drops_.place.cell[i]) - Set(ints, ground_.width + 1), ints,
          &brushes_.corner[i]);
  }

  /// Turns downhill and takes a step of one cell, or stays put on level ground.
  HWY_INLINE void steer(std::size_t i, Floats rise_x, Floats rise_y) {
    const Floats pull = all(1 - erosion_.inertia);
    const Floats x = Load(floats, &drops_.heading_x[i]) * all(erosion_.inertia) - rise_x * pull;
    const Floats y = Load(floats, &drops_.heading_y[i]) * all(erosion_.inertia) - rise_y * pull;
    const Floats scale = all(1) / Sqrt(x * x + y * y + all(1e-30F));
    Store(x, floats, &drops_.heading_x[i]);
    Store(y, floats, &drops_.heading_y[i]);
    Store(Load(floats, &drops_.x[i]) + x * scale, floats, &drops_.x[i]);
    Store(Load(floats, &drops_.y[i]) + y * scale, floats, &drops_.y[i]);
  }

  HWY_INLINE void paint() {
    const hn::CappedTag<float, 4> four;
    float* const heights = ground_.heights.data();
    const std::ptrdiff_t width = ground_.width;
    for (std::size_t i = 0; i < shower_.count; ++i) {
      for (std::size_t column = 0; column < 4; column += Lanes(four)) {
        const auto across = Load(four, &brushes_.across[i][column]);
        float* samples = heights + brushes_.corner[i] + column;
        for (const Each<float>& down : brushes_.down) {
          StoreU(LoadU(four, samples) + across * Set(four, down[i]), four, samples);
          samples += &down == &brushes_.down.back() ? 0 : width;
        }
      }
    }
  }

  Droplets drops_{};
  Brushes brushes_{};
  Ground ground_;
  const Shower& shower_;
  Erosion erosion_;
};

}  // namespace

void run_shower(const Ground& ground, const Shower& shower, const Erosion& erosion,
                SedimentBudget& budget) {
  Run{ground, shower, erosion}.finish(budget);
}

}  // namespace reseed::terrain::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reseed::terrain::detail {

void run_shower(const Ground& ground, const Shower& shower, const Erosion& erosion,
                SedimentBudget& budget) {
  RESEED_DISPATCH(run_shower)(ground, shower, erosion, budget);
}

}  // namespace reseed::terrain::detail
#endif
