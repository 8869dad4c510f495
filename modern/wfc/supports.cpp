#include "supports.hpp"

#include <map>
#include <set>

namespace reseed::wfc::detail {
namespace {

void add(std::vector<Supports::Patch>& patches, std::uint32_t piece) {
  if (patches.empty() || patches.back().word != piece / 64) {
    patches.push_back({piece / 64, 0});
  }
  patches.back().bits |= bit_of(piece);
}

}  // namespace

Supports::Supports(const Rules& rules)
    : words_{words_for(rules.pieces.size())}, links_of_piece_(rules.pieces.size()) {
  std::map<Face, std::set<Face>> partners;
  for (const auto& [one, other] : rules.pairs) {
    partners[one].insert(other);
    partners[other].insert(one);
  }
  for (const Side side : {north, east, south, west}) {
    std::map<Face, std::uint32_t> link_of_face;
    for (std::uint32_t piece = 0; piece < rules.pieces.size(); ++piece) {
      const auto [found, is_new] =
          link_of_face.try_emplace(rules.pieces[piece].faces[side ^ 2U], links_.size());
      if (is_new) {
        links_.push_back({side, {}, {}});
      }
      add(links_[found->second].dependants, piece);
    }
    for (std::uint32_t piece = 0; piece < rules.pieces.size(); ++piece) {
      const auto support = [&](Face face) {
        if (const auto found = link_of_face.find(face); found != link_of_face.end()) {
          add(links_[found->second].supporters, piece);
          links_of_piece_[piece].push_back(found->second);
        }
      };
      const Face face = rules.pieces[piece].faces[side];
      if (const auto paired = partners.find(face); paired != partners.end()) {
        std::ranges::for_each(paired->second, support);
      } else {
        support(face);
      }
    }
  }
  untouched_.resize(links_.size(), 1);
  touched_.resize(links_.size() + 1);
}

void Supports::conclude(const Word* kept, std::array<Set, 4>& doomed) {
  for (const std::uint32_t number : std::span{touched_}.first(std::exchange(touched_count_, 0))) {
    untouched_[number] = 1;
    const Link& link = links_[number];
    const auto holds = [kept](const Patch& patch) { return (kept[patch.word] & patch.bits) != 0; };
    if (std::ranges::none_of(link.supporters, holds)) {
      for (const auto [word, bits] : link.dependants) {
        doomed[link.side][word] |= bits;
      }
    }
  }
}

}  // namespace reseed::wfc::detail
