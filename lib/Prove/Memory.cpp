#include "lib/Prove/Memory.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/IR/ConstantRange.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

//===- Bytes --------------------------------------------------------------===//

static Term getByteRun(const Term &source, unsigned first, unsigned count) {
  if (8 * count == widthOf(source))
    return source;
  Term bits = source.extract(8 * (first + count) - 1, 8 * first);
  return isLiteral(source) ? Term(bits.simplify()) : bits;
}

Term Byte::getBits() const { return getByteRun(source, index, 1); }

Bytes prove::toBytes(const Term &bits, const Term &poison) {
  Bytes bytes;
  Term nowhere = bits.ctx().bv_val(0, kObjectWidth);
  for (unsigned index : llvm::seq(widthOf(bits) / 8))
    bytes.push_back({bits, index, nowhere, poison});
  return bytes;
}

Term prove::joinBytes(ArrayRef<Byte> bytes) {
  const Byte &first = bytes.front();
  unsigned count = 1;
  while (count < bytes.size() && z3::eq(bytes[count].source, first.source) &&
         bytes[count].index == first.index + count)
    ++count;
  Term low = getByteRun(first.source, first.index, count);
  if (count == bytes.size())
    return low;
  Term high = joinBytes(bytes.drop_front(count));
  Term all = concat(high, low);
  return isLiteral(low) && isLiteral(high) ? Term(all.simplify()) : all;
}

static Byte chooseByte(const Term &condition, const Byte &a, const Byte &b) {
  bool areAligned =
      a.index == b.index && widthOf(a.source) == widthOf(b.source);
  return {areAligned ? choose(condition, a.source, b.source)
                     : choose(condition, a.getBits(), b.getBits()),
          areAligned ? a.index : 0, choose(condition, a.object, b.object),
          choose(condition, a.poison, b.poison)};
}

Bytes prove::chooseBytes(const Term &condition, const Bytes &a,
                         const Bytes &b) {
  Bytes bytes;
  for (auto [first, second] : llvm::zip_equal(a, b))
    bytes.push_back(chooseByte(condition, first, second));
  return bytes;
}

//===- Events -------------------------------------------------------------===//

History::Contents History::start(Reader source) {
  return &events.emplace_back(
      Event{.kind = Event::Start, .source = std::move(source)});
}

History::Contents History::write(Contents contents, const Span &span,
                                 Bytes bytes) {
  return &events.emplace_back(Event{Event::Write,
                                    contents,
                                    nullptr,
                                    {span.offset},
                                    span.alignment,
                                    std::move(bytes)});
}

History::Contents History::transfer(Contents contents, const Term &offset,
                                    const Term &length, Reader source) {
  return &events.emplace_back(Event{.kind = Event::Transfer,
                                    .previous = contents,
                                    .terms = {offset, length},
                                    .source = std::move(source)});
}

History::Contents History::merge(const Term &condition, Contents a,
                                 Contents b) {
  if (a == b || isLiteral(condition))
    return condition.is_true() ? a : b;
  return &events.emplace_back(Event{Event::Merge, b, a, {condition}});
}

//===- Reads --------------------------------------------------------------===//

static Bytes readTransfer(const History::Event &event, const Span &span,
                          function_ref<Bytes()> readOlder) {
  const Term &start = event.terms[0];
  const Term &length = event.terms[1];
  std::optional<int32_t> distance = getDistance(span.offset, start);
  std::optional<uint64_t> count = getNumber(length);
  if (distance && count && *distance >= 0 && *distance + span.size <= *count)
    return event.source({number(start, *distance), span.size, 1});
  Term first =
      distance ? number(start, *distance)
      : isLiteral(start)
          ? addOffsets(span.offset, -static_cast<int64_t>(*getNumber(start)))
          : Term(span.offset - start);
  Bytes bytes = readOlder();
  for (unsigned index : llvm::seq(span.size)) {
    Term position = addOffsets(first, index);
    Term isInside = simplifyAround(ult(position, length), {position, length});
    if (!isInside.is_false())
      bytes[index] = chooseByte(
          isInside, event.source({position, 1, 1}).front(), bytes[index]);
  }
  return bytes;
}

Bytes History::readPastWrites(Contents contents, const Span &span) {
  std::tuple key(contents, span.offset.id(), span.size, span.alignment);
  if (auto found = known.find(key); found != known.end())
    return found->second.second;
  auto readOlder = [&] { return read(contents->previous, span); };
  Bytes bytes;
  if (contents->kind == Event::Start) {
    bytes = contents->source(span);
  } else if (contents->kind == Event::Transfer) {
    bytes = readTransfer(*contents, span, readOlder);
  } else {
    Bytes older = readOlder();
    bytes = chooseBytes(contents->terms[0], read(contents->other, span), older);
  }
  known.try_emplace(key, span.offset, bytes);
  return bytes;
}

/// The values that an offset may have, as far as a glance tells. Most indices
/// are remainders or a few bits.
static llvm::ConstantRange getBounds(const Term &term, unsigned depth = 6) {
  using llvm::ConstantRange;
  if (isLiteral(term))
    return toAPInt(term);
  Z3_decl_kind kind = kindOf(term);
  if (depth == 0 || term.num_args() == 0)
    return ConstantRange::getFull(widthOf(term));
  auto get = [&](unsigned index) {
    return getBounds(term.arg(index), depth - 1);
  };
  auto fold = [&](auto combine) {
    ConstantRange result = get(0);
    for (unsigned index : llvm::seq(1U, term.num_args()))
      result = std::invoke(combine, result, get(index));
    return result;
  };
  if (kind == Z3_OP_BADD)
    return fold(&ConstantRange::add);
  if (kind == Z3_OP_BMUL)
    return fold(&ConstantRange::multiply);
  if (kind == Z3_OP_BUREM_I && isLiteral(term.arg(1)) &&
      getNumber(term.arg(1)) != 0U)
    return fold(&ConstantRange::urem);
  if (kind == Z3_OP_BASHR &&
      getNumber(term.arg(1)).value_or(-1) < widthOf(term))
    return fold(&ConstantRange::ashr);
  if (kind == Z3_OP_ITE)
    return get(1).unionWith(get(2));
  if (kind == Z3_OP_EXTRACT && term.lo() == 0 &&
      widthOf(term) < widthOf(term.arg(0)))
    return get(0).truncate(widthOf(term));
  if (kind == Z3_OP_CONCAT)
    return fold([](const ConstantRange &high, const ConstantRange &low) {
      return ConstantRange::getNonEmpty(
          high.getUnsignedMin().concat(low.getUnsignedMin()),
          high.getUnsignedMax().concat(low.getUnsignedMax()) + 1);
    });
  return ConstantRange::getFull(widthOf(term));
}

/// Lays over `bytes`, which were read at `span`, those that `write` put there.
static void applyWrite(const History::Event &write, const Span &span,
                       Bytes &bytes) {
  auto size = static_cast<int64_t>(write.bytes.size());
  auto layOver = [&](int64_t distance, const Term &condition) {
    for (int64_t index : llvm::seq<int64_t>(span.size))
      if (index + distance >= 0 && index + distance < size)
        bytes[index] =
            condition.is_true()
                ? write.bytes[index + distance]
                : chooseByte(condition, write.bytes[index + distance],
                             bytes[index]);
  };
  const Term &start = write.terms[0];
  if (std::optional<int32_t> distance = getDistance(span.offset, start))
    return layOver(*distance, start.ctx().bool_val(true));
  llvm::ConstantRange distances = getBounds(span.offset).sub(getBounds(start));
  int64_t step = std::min(span.alignment, write.alignment);
  for (int64_t distance = -((span.size - 1) / step * step); distance < size;
       distance += step) {
    Term place = addOffsets(start, distance);
    if (distances.contains(APInt(kOffsetWidth, distance, /*isSigned=*/true)) &&
        getNumber(place).value_or(0) % span.alignment == 0)
      layOver(distance, equals(span.offset, place));
  }
}

Bytes History::read(Contents contents, const Span &span) {
  // The newest first, until every byte is sure to have been written.
  SmallVector<Contents> writes;
  llvm::BitVector isOpen(span.size, true);
  for (; contents->kind == Event::Write && isOpen.any();
       contents = contents->previous) {
    ++work;
    std::optional<int32_t> distance =
        getDistance(contents->terms[0], span.offset);
    int64_t begin = std::max(distance.value_or(0), 0);
    int64_t end = std::min<int64_t>(
        distance.value_or(0) + static_cast<int64_t>(contents->bytes.size()),
        span.size);
    if (distance && begin >= end)
      continue;
    writes.push_back(contents);
    if (distance)
      isOpen.reset(begin, end);
  }
  Bytes bytes = isOpen.any() ? readPastWrites(contents, span)
                             : Bytes(span.size, writes.back()->bytes.front());
  for (Contents write : llvm::reverse(writes))
    applyWrite(*write, span, bytes);
  work += 16 * (writes.size() + 1);
  return bytes;
}

Bytes prove::readTable(StringRef table, const Span &span) {
  z3::context &context = span.offset.ctx();
  auto readAt = [&](uint64_t offset) {
    APInt bits(8 * span.size, 0);
    for (auto [index, byte] :
         llvm::enumerate(table.substr(offset, span.size).bytes()))
      bits.insertBits(byte, 8 * index, 8);
    return makeBits(context, bits);
  };
  std::optional<uint64_t> offset = getNumber(span.offset);
  Term zero = readAt(table.size());
  Term bits = offset ? readAt(*offset) : zero;
  for (uint64_t place = 0; !offset && place < table.size();
       place += span.alignment)
    if (Term entry = readAt(place); !z3::eq(entry, zero))
      bits = ite(span.offset == number(span.offset, place), entry, bits);
  return toBytes(bits, context.bool_val(false));
}

Bytes prove::readWords(const Span &span,
                       function_ref<Term(const Term &)> getWord) {
  Term never = span.offset.ctx().bool_val(false);
  Bytes bytes;
  for (unsigned index : llvm::seq(span.size)) {
    Term offset = addOffsets(span.offset, index);
    std::optional<uint64_t> known = getNumber(offset);
    if (known || span.alignment >= 4) {
      unsigned position = known.value_or(index) % 4;
      bytes.push_back(toBytes(getWord(addOffsets(offset, -int64_t{position})),
                              never)[position]);
    } else {
      Term word = getWord(offset & number(offset, -4));
      bytes.push_back(toBytes(lshr(word, shl(offset & 3, 3)), never).front());
    }
  }
  return bytes;
}
