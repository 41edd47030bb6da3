// A front end moves a row of an input or an output at a time, and DXIL a scalar.

include "dialect/DX/Intrinsics.td"
include "dialect/DXIL/GraphicsOperations.td"
include "patterns/ShaderPrelude.td"
include "patterns/prelude/Control.td"
include "patterns/prelude/Parts.td"

def IsCell : Guard<"explainCell($0).empty()", "it is one scalar of a declared element">;
def IsQueried : Guard<"isQueried($0)", "an operation of its own reads the element">;
def IsTargetArray : Guard<"isTargetArray($0)", "the element is several render targets">;
def IsSignedElement : Guard<"isSignedElement($0)", "the element is signed">;
class Means<string value>
    : Guard<"isSystemValue($0, SystemValue::" # value # ")", "the element is SV_" # value>;
def Position : Build<"getElementPosition($0)">;
def Column : Build<"$_builder.getI8IntegerAttr(getKnownNumber($0))">;
def Rows : Build<"getRowsType($0)">;

defvar load = (DX_LoadInputRowOp:$r $element, $row, $column, $vertex);
defvar store = (DX_StoreOutputRowOp:$store $element, $row, $column, $x);
class LoadAs<dag type, dag at = (Use $column)> { dag op = (Again $r, type, $element, $row, at, $vertex); }
class Store<dag value, dag at = (Use $column)> { dag op = (Redo $store, $element, $row, at, value); }
defvar columnOfLane = (IntOf $column, (Sum (NumberOf $column), (PartIndex)));

//===- Rows ---------------------------------------------------------------===//

// load.input(column) : vector => lanes(load.input(column), load.input(column + 1), ...)
def SplitInputRow : Rule<load, (EachPart $r, LoadAs<(PartType $r), columnOfLane>.op),
  [(IsVector $r), (IsNumber $column)]>;
// store.output(column, v) => store.output(column, v[0]), store.output(column + 1, v[1]), ...
def SplitOutputRow : RuleInSteps<store, [Store<(Part $x), columnOfLane>.op, (ForEachPart $x)],
  [(IsVector $x), (IsNumber $column)]>;

//===- Types that a signature lacks ---------------------------------------===//

// load.input : i1 => load.input : i32 != 0
def LoadBoolInput : Rule<load, (ICmp<"ne"> LoadAs<(TypeOf<I32>)>.op, (Int32<0>)), [(Is<I1> $r)]>;
// load.input : i16 => trunc(load.input : i32)
def LoadNarrowInput : Rule<load, (Trunc LoadAs<(TypeOf<I32>)>.op, $r), [(Is<Narrow> $r)]>;
// load.input : half => fptrunc(load.input : float)
def LoadHalfInput : Rule<load, (FPTrunc LoadAs<(TypeOf<F32>)>.op, $r), [(IsEmulatedHalf $r)]>;

// store.output(i1) => store.output(zext)
def StoreBoolOutput : Rule<store, Store<(ZExt $x, (TypeOf<I32>))>.op, [(Is<I1> $x)]>;
// store.output(i16) => store.output(zext)
def StoreUnsignedOutput : Rule<store, Store<(WidenUnsigned $x)>.op,
  [(Is<Narrow> $x), (Not<IsSignedElement> $store)]>;
// store.output(i16) => store.output(sext)
def StoreSignedOutput : Rule<store, Store<(WidenSigned $x)>.op, [(Is<Narrow> $x), (IsSignedElement $store)]>;
// store.output(half) => store.output(fpext)
def StoreHalfOutput : Rule<store, Store<(FPExt $x, (TypeOf<F32>))>.op, [(IsEmulatedHalf $x)]>;

//===- Scalars ------------------------------------------------------------===//

// load.input(element, row, column) => LoadInput(element, row, column)
def MapLoadInput : Rule<load,
  (Fetch<DXIL_LoadInputOp> $r, (Position $r), $row, (Column $column), (Unused<I32>)),
  [(IsCell $r), (Not<IsQueried> $r)]>;
// store.output(element, row, column, x) => StoreOutput(element, row, column, x)
def MapStoreOutput : Rule<store, (Perform<DXIL_StoreOutputOp> (Position $store), $row, (Column $column), $x),
  [(IsCell $store), (Not<IsTargetArray> $store)]>;

// DXIL has an element for each render target.
// store.output(targets, n, column, x) => StoreOutput(target n, 0, column, x)
def StoreKnownTarget : Rule<store,
  (Perform<DXIL_StoreOutputOp> (Position $store), (Int32<0>), (Column $column), $x),
  [(IsCell $store), (IsTargetArray $store), (IsNumber $row)]>;
// store.output(targets, row, column, x) => for each n: if (row == n) store.output(targets, n, column, x)
def StoreChosenTarget : RuleInSteps<store,
  [(When (ICmp<"eq"> $row, (Int32Of:$n (PartIndex)))), (Redo $store, $element, $n, $column, $x), (End),
   (ForEachPart (Rows $store))],
  [(IsCell $store), (IsTargetArray $store), (Not<IsNumber> $row)]>;

//===- Values that have an operation of their own -------------------------===//

// load.input(SV_Name) => Name
foreach name = ["Coverage", "InnerCoverage", "SampleIndex", "ViewID", "StartVertexLocation",
                "StartInstanceLocation"] in
  def Query # name : Rule<load, (!cast<Op>("DXIL_" # name # "Op")), [(Means<name> $r), (IsCell $r)]>;

// coverage => Coverage
def MapCoverage : Rule<(DX_CoverageOp), (DXIL_CoverageOp)>;
// sample.index => SampleIndex
def MapSampleIndex : Rule<(DX_SampleIndexOp), (DXIL_SampleIndexOp)>;
