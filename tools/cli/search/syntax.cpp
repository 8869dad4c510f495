#include "syntax.hpp"

#include <map>
#include <utility>

#include <tao/pegtl.hpp>

#include "export/text_case.hpp"

namespace reseed::tools {
namespace {

// clang-format off
namespace grammar {

using namespace tao::pegtl;

struct blanks : star<space> {};
template <class Rule> struct token : seq<Rule, blanks> {};
template <char... Letters> struct word : seq<istring<Letters...>, not_at<identifier_other>> {};

struct condition;
struct negation;
struct unary;

struct or_sign : sor<word<'o', 'r'>, two<'|'>> {};
struct and_sign : sor<word<'a', 'n', 'd'>, two<'&'>> {};
struct not_sign : sor<word<'n', 'o', 't'>, one<'!'>> {};
struct comparison_sign : sor<two<'='>, string<'!', '='>, string<'<', '='>, string<'>', '='>,
                             one<'<', '>', '='>, word<'c', 'o', 'n', 't', 'a', 'i', 'n', 's'>> {};
struct in_sign : word<'i', 'n'> {};
struct sum_sign : one<'+', '-'> {};
struct product_sign : one<'*', '/', '%'> {};
struct minus_sign : one<'-'> {};
struct index_sign : one<'['> {};
struct function_name : seq<identifier, at<blanks, one<'('>>> {};

struct close_round : one<')'> {};
struct close_square : one<']'> {};
struct dots : two<'.'> {};
template <char Quote> struct rest_of_text : until<one<Quote>> {};

struct number : seq<sor<digit, one<'$'>, seq<one<'&'>, xdigit>>, star<sor<identifier_other, one<'^'>>>,
                    opt<one<'.'>, plus<digit>>> {};
struct text : sor<if_must<one<'"'>, rest_of_text<'"'>>, if_must<one<'\''>, rest_of_text<'\''>>> {};
struct name : seq<not_at<sor<or_sign, and_sign>>, identifier> {};
struct member_name : identifier {};

struct arguments : list_must<condition, token<one<','>>> {};
struct call : if_must<token<function_name>, token<one<'('>>, arguments, close_round> {};
struct group : if_must<token<one<'('>>, condition, close_round> {};
struct index : if_must<token<index_sign>, condition, close_square> {};
struct member : if_must<seq<one<'.'>, not_at<one<'.'>>>, member_name> {};
struct value : seq<token<sor<number, text, call, name, group>>, star<token<sor<index, member>>>> {};

struct negative : if_must<token<minus_sign>, unary> {};
struct unary : sor<negative, value> {};
struct product_step : if_must<token<product_sign>, unary> {};
struct product : seq<unary, star<product_step>> {};
struct sum_step : if_must<token<sum_sign>, product> {};
struct sum : seq<product, star<sum_step>> {};
struct comparison_step : if_must<token<comparison_sign>, sum> {};
struct in_step : if_must<token<in_sign>, sum, dots, blanks, sum> {};
struct comparison : seq<sum, opt<sor<comparison_step, in_step>>> {};
struct denial : if_must<token<not_sign>, negation> {};
struct negation : sor<denial, comparison> {};
struct and_step : if_must<token<and_sign>, negation> {};
struct conjunction : seq<negation, star<and_step>> {};
struct or_step : if_must<token<or_sign>, conjunction> {};
struct condition : seq<conjunction, star<or_step>> {};
struct whole : seq<blanks, must<condition, eof>> {};

template <class Rule> constexpr const char* expected = "a field, a number or quoted text";
template <> constexpr const char* expected<close_round> = "')'";
template <> constexpr const char* expected<close_square> = "']'";
template <> constexpr const char* expected<dots> = "'..', as in 3..7";
template <> constexpr const char* expected<member_name> = "a field's name";
template <> constexpr const char* expected<eof> = "an operator such as 'and', or the end";
template <char Quote> constexpr const char* expected<rest_of_text<Quote>> = "a closing quote";

}  // namespace grammar
// clang-format on

template <class Rule>
struct Report : tao::pegtl::normal<Rule> {
  template <class Input, class... States>
  [[noreturn]] static void raise(const Input& input, States&... /*states*/) {
    throw ConditionError{input.byte(), std::string{"expected "} + grammar::expected<Rule>};
  }
};

/// Builds the tree as rules match. No rule that has an action is ever backtracked over.
class TreeBuilder {
 public:
  void add_leaf(Syntax::Kind kind, std::string text, std::size_t offset) {
    done_.push_back({kind, std::move(text), offset});
  }

  /// Begins an operation. If it follows its first operand, that one is already done.
  void open(Syntax::Kind kind, const std::string& sign, std::size_t offset, bool follows_operand) {
    static const std::map<std::string, std::string> synonyms{
        {"||", "or"}, {"&&", "and"}, {"!", "not"}, {"=", "=="}};
    const auto synonym = synonyms.find(sign);
    open_.emplace_back(
        Syntax{kind, synonym == synonyms.end() ? lower_case(sign) : synonym->second, offset},
        done_.size() - (follows_operand ? 1 : 0));
  }

  void close() {
    auto [operation, first_operand] = std::move(open_.back());
    open_.pop_back();
    for (std::size_t i = first_operand; i < done_.size(); ++i) {
      operation.operands.push_back(std::move(done_[i]));
    }
    done_.erase(done_.begin() + static_cast<std::ptrdiff_t>(first_operand), done_.end());
    done_.push_back(std::move(operation));
  }

  Syntax take() { return std::move(done_.back()); }

 private:
  std::vector<Syntax> done_;
  std::vector<std::pair<Syntax, std::size_t>> open_;
};

template <class Rule, class... Rules>
constexpr bool is_one_of = (std::is_same_v<Rule, Rules> || ...);

template <class Rule>
struct Build {
  template <class Input>
  static void apply(const Input& match, TreeBuilder& tree) {
    using namespace grammar;
    const std::size_t offset = match.iterator().byte;
    if constexpr (is_one_of<Rule, number, name>) {
      tree.add_leaf(is_one_of<Rule, name> ? Syntax::Kind::name : Syntax::Kind::number,
                    match.string(), offset);
    } else if constexpr (is_one_of<Rule, text>) {
      tree.add_leaf(Syntax::Kind::text, match.string().substr(1, match.size() - 2), offset);
    } else if constexpr (is_one_of<Rule, member_name>) {
      tree.open(Syntax::Kind::member, match.string(), offset, true);
    } else if constexpr (is_one_of<Rule, not_sign, minus_sign, function_name>) {
      tree.open(Syntax::Kind::operation, match.string(), offset, false);
    } else if constexpr (is_one_of<Rule, or_sign, and_sign, comparison_sign, in_sign, sum_sign,
                                   product_sign, index_sign>) {
      tree.open(Syntax::Kind::operation, match.string(), offset, true);
    } else if constexpr (is_one_of<Rule, call, grammar::index, member, negative, product_step,
                                   sum_step, comparison_step, in_step, denial, and_step, or_step>) {
      tree.close();
    }
  }
};

}  // namespace

Syntax parse_condition(std::string_view text) {
  // Parsing and evaluation both recurse, so this also bounds the stack.
  constexpr std::size_t longest = 2000;
  if (text.size() > longest) {
    throw ConditionError{longest, "a condition can have at most 2,000 characters"};
  }
  tao::pegtl::memory_input input{text.data(), text.size(), "condition"};
  TreeBuilder tree;
  tao::pegtl::parse<grammar::whole, Build, Report>(input, tree);
  return tree.take();
}

}  // namespace reseed::tools
