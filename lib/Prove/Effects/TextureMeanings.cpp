// Texels, the sizes of resources, and sampling.

#include "lib/Prove/Effects/Resource.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

//===- Texels and sizes ---------------------------------------------------===//

/// Runs `meaning` if the op's handle is known to be that of a texture.
static CallMeaning
onTexture(const std::function<Scalars(Call &, const Resource &)> &meaning) {
  return [=](Call &call) {
    Resource texture(call);
    if (texture.type && texture.type.isTexture())
      return meaning(call, texture);
    Scalars results;
    for (size_t index : llvm::seq(call.resultTypes.size()))
      results.push_back(give(call.any(index)));
    call.thread->scene.lacksHandleType = true;
    return results;
  };
}

static std::vector<Term> move(std::vector<Term> coordinates,
                              ArrayRef<Term> offsets) {
  for (auto [coordinate, offset] : llvm::zip(coordinates, offsets))
    coordinate = coordinate + offset;
  return coordinates;
}

/// `components` are among x, y, z and the number of levels.
static Scalars getSizes(Call &call, ArrayRef<int64_t> components) {
  Resource resource(call);
  Scene &scene = resource.scene;
  bool hasLevel = call.operands.size() > 1 &&
                  (!resource.type || resource.type.hasMipLevels());
  Scalars sizes;
  for (int64_t component : components)
    sizes.push_back(give(
        scene.call("size", {resource.handle, scene.word(component),
                            hasLevel ? getWord(call, 1) : scene.word(0)})));
  return sizes;
}

static void defineTexels(Meanings &m) {
  m.defineEffect("dx.resource.load.level dx.resource.load.ms",
                 onTexture([](Call &call, const Resource &texture) {
                   Term texel = texture.getTexel(
                       move(getLanes(call, 1),
                            getLanes(call, 3, texture.type.getNumOffsets())),
                       getWord(call, 2));
                   return texture.fetch(texel, call.resultTypes.size(),
                                        /*hasStatus=*/false);
                 }));
  m.defineEffect(
      "dxil.texture_load", onTexture([](Call &call, const Resource &texture) {
        dx::HandleType type = texture.type;
        // A writable texture takes no offset.
        Term texel = texture.getTexel(
            move(
                getRun(call, 2, std::min<int64_t>(type.getNumCoordinates(), 3)),
                getRun(call, 5, type.isWritable() ? 0 : type.getNumOffsets())),
            getWord(call, 1));
        return texture.fetch(texel, 4, /*hasStatus=*/true);
      }));
  m.defineEffect("dx.resource.store.texture dx.store_texel",
                 onTexture([](Call &call, const Resource &texture) {
                   return texture.putLast(texture.locate(getLanes(call, 1)));
                 }));
  m.defineEffect(
      "dxil.texture_store dxil.texture_store_sample",
      onTexture([](Call &call, const Resource &texture) {
        constexpr size_t kSample = 8;
        bool hasSample = call.operands.size() > kSample;
        undefinedIf(call, call.terms.context.bool_val(
                              hasSample != texture.type.isMultisampled()));
        Term texel = texture.getTexel(
            getRun(call, 1,
                   std::min<int64_t>(texture.type.getNumCoordinates(), 3)),
            hasSample ? getWord(call, kSample) : texture.scene.word(0));
        return texture.putMasked(texel, 4);
      }));

  auto sizes = [&](StringRef name, std::vector<int64_t> components) {
    m.define(
        name, [=](Call &call) { return getSizes(call, components); },
        Reach::Places);
  };
  sizes("dx.resource.getdimensions.x", {0});
  sizes("dx.resource.getdimensions.xy", {0, 1});
  sizes("dx.resource.getdimensions.levels.xy", {0, 1, 3});
  sizes("dxil.get_dimensions", {0, 1, 2, 3});
}

//===- Sampling -----------------------------------------------------------===//

/// Each way to sample is an unknown function of the arguments that the texture
/// has use for. `letters` name the operands after the handles: the coordinates
/// `c`, the offsets `o`, the gradients `x` and `y`, and `b` bias, `k` clamp,
/// `l` level, `n` channel and `r` reference. `d` is a direction.
static CallMeaning sampling(StringRef way, const std::string &letters) {
  return onTexture([=](Call &call, const Resource &texture) {
    bool isSelected = isa<DXILDialect>(call.op->getDialect());
    dx::HandleType type = texture.type;
    std::map<char, std::vector<Term>> arguments;
    unsigned next = 2;
    for (char letter : letters) {
      unsigned room = 1;
      unsigned used = 1;
      if (letter == 'c') {
        room = 4;
        used = type.getNumCoordinates();
      } else if (letter == 'o') {
        room = way.starts_with("gather") ? 2 : 3;
        used = std::min<unsigned>(room, type.getNumOffsets());
      } else if (StringRef("dxy").contains(letter)) {
        room = 3;
        used = type.getNumDimensions();
      }
      if (letter != 'k' || !isOmitted(call, next))
        arguments[letter] =
            isSelected ? getRun(call, next, used) : getLanes(call, next, used);
      next += isSelected ? room : 1;
    }
    std::string name = way.str();
    std::vector<Term> all = {texture.handle, getWord(call, 1)};
    for (const auto &[letter, terms] : arguments) {
      name.append(terms.size(), letter);
      llvm::append_range(all, terms);
    }
    Scalars results;
    for (auto [index, result] : llvm::enumerate(call.resultTypes))
      results.push_back(give(texture.scene.call(
          name + " " + Twine(index) + " " + Twine(call.getWidth(result)), all,
          call.getWidth(result))));
    return results;
  });
}

static void defineSampling(Meanings &m) {
  struct Way {
    StringRef name;
    StringRef letters;
    StringRef operation;
    StringRef operationLetters;
  };
  constexpr Way kWays[] = {
      {"sample", "co", "sample", "cok"},
      {"samplebias", "cbo", "sample_bias", "cobk"},
      {"samplecmp", "cro", "sample_cmp", "cork"},
      {"samplegrad", "cxyo", "sample_grad", "coxyk"},
      {"samplelevel", "clo", "sample_level", "col"},
      {"samplecmplevelzero", "cro", "sample_cmp_level_zero", "cor"},
      {"gather", "cno", "texture_gather", "con"},
      {"gather.cmp", "crno", "texture_gather_cmp", "conr"}};
  for (const Way &way : kWays) {
    std::string name = ("dx.resource." + way.name).str();
    m.define(name, sampling(way.name, way.letters.str()), Reach::Places);
    if (way.operationLetters.ends_with("k"))
      m.define(name + ".clamp", sampling(way.name, way.letters.str() + 'k'),
               Reach::Places);
    m.define(("dxil." + way.operation).str(),
             sampling(way.name, way.operationLetters.str()), Reach::Places);
  }
  CallMeaning clamped = sampling("lod", "d");
  CallMeaning unclamped = sampling("unclamped lod", "d");
  m.define("dx.resource.calculate.lod", clamped, Reach::Places);
  m.define("dx.resource.calculate.lod.unclamped", unclamped, Reach::Places);
  m.define(
      "dxil.calculate_lod",
      [=](Call &call) {
        return Scalars{pick(isSet(getWord(call, 5)), clamped(call)[0],
                            unclamped(call)[0])};
      },
      Reach::Places);
}

void prove::defineTextures(Meanings &meanings) {
  defineTexels(meanings);
  defineSampling(meanings);
}
