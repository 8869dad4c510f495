#include <algorithm>
#include <span>

#include <gtest/gtest.h>

#include <reseed/modern/random/splitmix.hpp>
#include <reseed/modern/wfc/solver.hpp>

namespace reseed::wfc {
namespace {

bool faces_fit(const Rules& rules, Face one, Face other) {
  bool paired = false;
  for (const auto& [a, b] : rules.pairs) {
    if ((a == one && b == other) || (a == other && b == one)) {
      return true;
    }
    paired = paired || a == one || b == one;
  }
  return !paired && one == other;
}

/// Whether the last of the cells laid so far, in reading order, fits those before it.
bool last_fits(const Rules& rules, const Request& request, std::span<const std::uint32_t> laid) {
  const int x = static_cast<int>(laid.size() - 1) % request.width;
  const int y = static_cast<int>(laid.size() - 1) / request.width;
  const auto fits = [&](Side side, int other_x, int other_y) {
    const Piece& other = rules.pieces[laid[cell_number(request, other_x, other_y)]];
    return faces_fit(rules, rules.pieces[laid.back()].faces[side], other.faces[side ^ 2U]);
  };
  return (x == 0 || fits(west, x - 1, y)) && (y == 0 || fits(north, x, y - 1)) &&
         (!request.wrap.x || x + 1 < request.width || fits(east, 0, y)) &&
         (!request.wrap.y || y + 1 < request.height || fits(south, x, 0));
}

bool all_fit(const Rules& rules, const Request& request, const Grid& grid) {
  bool fit = std::ssize(grid.cells) == request.width * request.height;
  for (std::size_t count = 1; count <= grid.cells.size(); ++count) {
    fit = fit && last_fits(rules, request, std::span{grid.cells}.first(count));
  }
  return fit;
}

bool brute_force(const Rules& rules, const Request& request, std::vector<std::uint32_t>& laid) {
  if (std::ssize(laid) == request.width * request.height) {
    return true;
  }
  for (std::uint32_t piece = 0; piece < rules.pieces.size(); ++piece) {
    laid.push_back(piece);
    if (last_fits(rules, request, laid) && brute_force(rules, request, laid)) {
      return true;
    }
    laid.pop_back();
  }
  return false;
}

Rules random_rules(random::SplitMix64& bits, std::size_t pieces, Face faces) {
  Rules rules{std::vector<Piece>(pieces)};
  for (Piece& piece : rules.pieces) {
    std::ranges::generate(piece.faces, [&] { return static_cast<Face>(bits() % faces); });
    piece.weight = static_cast<double>(1 + bits() % 5);
  }
  return rules;
}

/// Each piece has one odd side, so pieces make dominoes, and an odd number of cells cannot be
/// filled. Nothing local shows that.
Rules dominoes() { return {{{{1, 0, 0, 0}}, {{0, 1, 0, 0}}, {{0, 0, 1, 0}}, {{0, 0, 0, 1}}}}; }

TEST(WfcSolver, AgreesWithBruteForceOnWhatIsPossible) {
  random::SplitMix64 bits{3};
  int solved = 0;
  int proved_by_search = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    Rules rules = random_rules(bits, 2 + bits() % 7, 3);
    for (int pair = 0; pair < trial % 3; ++pair) {
      rules.pairs.push_back({bits() % 3, bits() % 3});
    }
    const Request request{1 + static_cast<int>(bits() % 4),
                          1 + static_cast<int>(bits() % 3),
                          {bits() % 2 == 0, bits() % 2 == 0},
                          bits()};
    const Solution solution = solve(rules, request);
    std::vector<std::uint32_t> laid;
    const bool possible = brute_force(rules, request, laid);
    ASSERT_EQ(solution.outcome, possible ? Outcome::solved : Outcome::impossible) << trial;
    ASSERT_EQ(all_fit(rules, request, solution.grid), possible) << trial;
    solved += possible ? 1 : 0;
    proved_by_search += !possible && solution.contradictions > 1 ? 1 : 0;
  }
  EXPECT_GT(solved, 300);
  EXPECT_GT(proved_by_search, 5);
}

TEST(WfcSolver, TheFastPathsForFewPiecesEqualTheGeneralOne) {
  random::SplitMix64 bits{4};
  std::uint64_t contradictions = 0;
  for (const auto& [pieces, faces] :
       {std::pair{40U, 4U}, {64, 5}, {65, 5}, {150, 7}, {256, 9}, {500, 12}}) {
    Rules rules = random_rules(bits, pieces, faces);
    const Request request{.width = 14, .height = 11, .wrap = {true, false}, .seed = 9};
    const Solution fast = solve(rules, request);
    rules.pairs.emplace_back(100, 101);  // It changes nothing but the path.
    EXPECT_EQ(solve(rules, request).grid, fast.grid) << pieces;
    EXPECT_TRUE(all_fit(rules, request, fast.grid)) << pieces;
    contradictions += fast.contradictions;
  }
  EXPECT_GT(contradictions, 0U);
}

TEST(WfcSolver, ALargeGridWithManyContradictionsIsMendedAndMatchesTheSnapshot) {
  const Rules rules = dominoes();
  const Request request{.width = 100, .height = 80, .wrap = {true, true}};
  const Solution solution = solve(rules, request);
  EXPECT_TRUE(all_fit(rules, request, solution.grid));
  EXPECT_GT(solution.contradictions, 500U);
  std::uint64_t digest = 0;
  for (const std::uint32_t piece : solution.grid.cells) {
    digest = random::mix(digest + piece);
  }
  EXPECT_EQ(digest, 17140574568709528743U);
}

TEST(WfcSolver, WhatItCannotProveImpossibleEndsWithItsEffort) {
  EXPECT_EQ(solve(dominoes(), {3, 3, {true, true}}).outcome, Outcome::impossible);
  EXPECT_EQ(solve(dominoes(), {20, 21, {true, true}}).outcome, Outcome::solved);
  const Solution brief = solve(dominoes(), {21, 21, {true, true}, 0, 5});
  const Solution longer = solve(dominoes(), {21, 21, {true, true}, 0, 50});
  EXPECT_EQ(brief.outcome, Outcome::gave_up);
  EXPECT_EQ(longer.outcome, Outcome::gave_up);
  EXPECT_TRUE(brief.grid.cells.empty());
  EXPECT_LT(brief.contradictions, longer.contradictions);
}

TEST(WfcSolver, PiecesTurnUpInProportionToTheirWeights) {
  const Grid grid = solve({{{.weight = 1}, {.weight = 3}}}, {100, 100}).grid;
  EXPECT_NEAR(static_cast<double>(std::ranges::count(grid.cells, 1)), 7500, 175);  // Four sigma.
  EXPECT_EQ(solve({{{.weight = 1e-9}, {.weight = 1e9}}}, {2, 1}).grid, (Grid{2, 1, {1, 1}}));
}

TEST(WfcSolver, ProgressRisesToOne) {
  std::vector<double> reports;
  const Request request{
      .width = 100, .height = 100, .progress = [&](double done) { reports.push_back(done); }};
  ASSERT_EQ(solve(dominoes(), request).outcome, Outcome::solved);
  ASSERT_GT(reports.size(), 3U);
  EXPECT_TRUE(std::ranges::is_sorted(reports));
  EXPECT_EQ(reports.back(), 1);
}

TEST(WfcSolver, InputPastALimitIsRefused) {
  const auto pieces = [](std::size_t count) { return Rules{std::vector<Piece>(count)}; };
  EXPECT_THROW((void)solve(pieces(0), {}), std::invalid_argument);
  EXPECT_THROW((void)solve(pieces(max_pieces + 1), {}), std::invalid_argument);
  EXPECT_THROW((void)solve(pieces(129), {4096, 4096}), std::invalid_argument);
  EXPECT_THROW((void)solve(pieces(1), {0, 5}), std::invalid_argument);
  EXPECT_THROW((void)solve(pieces(1), {5, 4097}), std::invalid_argument);
  EXPECT_THROW((void)solve({{{.weight = 0}}}, {}), std::invalid_argument);
  EXPECT_THROW((void)solve(pieces(1), {2, 2}, {{{1}, {0}}}), std::invalid_argument);
  EXPECT_THROW((void)solve(pieces(1), {2, 2}, {{{0}, {4}}}), std::invalid_argument);
}

}  // namespace
}  // namespace reseed::wfc
