#include <reseed/modern/simd/dispatch.hpp>

#include "splines.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "reseed/modern/terrain/splines_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace reseed::terrain::detail::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, channel_padding>;
using Vector = hn::Vec<Floats>;

HWY_INLINE Vector all(float value) { return hn::Set(Floats{}, value); }

/// A value, and then its derivatives.
template <std::size_t channels>
struct Dual {
  Vector parts[channels];
};

template <std::size_t channels>
HWY_INLINE Dual<channels> constant(float value) {
  Dual<channels> dual;
  for (std::size_t i = 0; i < channels; ++i) {
    dual.parts[i] = all(i == 0 ? value : 0);
  }
  return dual;
}

/// Without Min and Max, whose zeros have different signs on different instruction sets.
template <std::size_t channels>
HWY_INLINE void clamp(Dual<channels>& dual, float low, float high) {
  const auto under = dual.parts[0] < all(low);
  const auto over = dual.parts[0] > all(high);
  dual.parts[0] = hn::IfThenElse(under, all(low), hn::IfThenElse(over, all(high), dual.parts[0]));
  for (std::size_t i = 1; i < channels; ++i) {
    dual.parts[i] = hn::IfThenZeroElse(hn::Or(under, over), dual.parts[i]);
  }
}

/// The cubic Hermite curve between two points, whose heights `a` and `b` may vary too.
template <std::size_t channels>
HWY_INLINE Dual<channels> segment(const SplineTable::Point& from, const SplineTable::Point& to,
                                  const Dual<channels>& a, const Dual<channels>& b,
                                  const Dual<channels>& x) {
  const float width = to.at - from.at;
  const Vector per_width = all(1 / width);
  const Vector t = (x.parts[0] - all(from.at)) * per_width;
  const Vector u = all(1) - t;
  const Vector leaving = all(from.tangent * width) * u;
  const Vector arriving = all(to.tangent * width) * t;
  const Vector share = t * t * (all(3) - t - t);
  const Vector rate = ((b.parts[0] - a.parts[0]) * all(6) * t * u + leaving * (u - t - t) +
                       arriving * (t - u - u)) *
                      per_width;
  Dual<channels> result;
  for (std::size_t i = 0; i < channels; ++i) {
    result.parts[i] = a.parts[i] + (b.parts[i] - a.parts[i]) * share +
                      (i == 0 ? t * u * (leaving - arriving) : rate * x.parts[i]);
  }
  return result;
}

/// One vector of samples. Neighbours are mostly in one segment, and the other segments are skipped.
template <std::size_t channels>
struct Walk {
  const SplineTable& table;
  const float* fields;
  std::size_t length;

  [[nodiscard]] HWY_INLINE Dual<channels> height_of(const SplineTable::Point& point) const {
    return point.curve == SplineTable::no_curve ? constant<channels>(point.height)
                                                : follow(point.curve);
  }

  [[nodiscard]] Dual<channels> follow(std::size_t curve) const {
    const auto& [field, points] = table.curves[curve];
    Dual<channels> x;
    for (std::size_t i = 0; i < channels; ++i) {
      x.parts[i] = hn::LoadU(Floats{}, fields + (field * channels + i) * length);
    }
    clamp(x, points.front().at, points.back().at);
    std::size_t k = 0;
    while (k + 2 < points.size() && hn::AllFalse(Floats{}, x.parts[0] < all(points[k + 1].at))) {
      ++k;
    }
    Dual<channels> result = constant<channels>(0);
    for (Dual<channels> a = height_of(points[k]); k + 1 < points.size(); ++k) {
      const auto reached = x.parts[0] >= all(points[k].at);
      if (hn::AllFalse(Floats{}, reached)) {
        break;
      }
      const Dual<channels> b = height_of(points[k + 1]);
      const Dual<channels> here = segment(points[k], points[k + 1], a, b, x);
      for (std::size_t i = 0; i < channels; ++i) {
        result.parts[i] = hn::IfThenElse(reached, here.parts[i], result.parts[i]);
      }
      a = b;
    }
    return result;
  }
};

template <std::size_t channels>
void add_up(const SplineTable& table, const float* fields, std::size_t length, float* height) {
  for (std::size_t first = 0; first < length; first += hn::Lanes(Floats{})) {
    Dual<channels> total = constant<channels>(0);
    for (const std::size_t curve : table.sum) {
      const Dual<channels> term = Walk<channels>{table, fields + first, length}.follow(curve);
      for (std::size_t i = 0; i < channels; ++i) {
        total.parts[i] = total.parts[i] + term.parts[i];
      }
    }
    clamp(total, table.low, table.high);
    for (std::size_t i = 0; i < channels; ++i) {
      hn::StoreU(total.parts[i], Floats{}, height + i * length + first);
    }
  }
}

}  // namespace

void apply_splines(const SplineTable& table, const float* fields, std::size_t slopes,
                   std::size_t length, float* height) {
  if (slopes == 0) {
    add_up<1>(table, fields, length, height);
  } else if (slopes == 2) {
    add_up<3>(table, fields, length, height);
  } else {
    add_up<4>(table, fields, length, height);
  }
}

}  // namespace reseed::terrain::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reseed::terrain::detail {

void apply_splines(const SplineTable& table, const float* fields, std::size_t slopes,
                   std::size_t length, float* height) {
  RESEED_DISPATCH(apply_splines)(table, fields, slopes, length, height);
}

}  // namespace reseed::terrain::detail
#endif
