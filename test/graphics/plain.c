// Each semantic reaches its field, however the calling convention passes that.

// DEFINE: %{triple} =
// DEFINE: %{level} =
// DEFINE: %{front} = clang -cc1 -triple %{triple} %{level} -emit-llvm %s -o %t.ll
// DEFINE: %{legalize} = dxil-opt --legalize --profile=ps_6_0 %t.ll -o %t.dxil
// DEFINE: %{show} = dxil-opt %t.dxil | FileCheck %s --implicit-check-not=64 --implicit-check-not=alloca
// DEFINE: %{typed} = 'float3 NORMAL, float2 UV, uint ID'
// DEFINE: %{all} = %{front} \
// DEFINE:   && %{legalize} --entry=parameters --inputs=NORMAL,UV,ID --outputs=SV_Target && %{show} \
// DEFINE:   && %{legalize} --entry=by_value --inputs=NORMAL,UV,ID --outputs=SV_Target && %{show} \
// DEFINE:   && %{legalize} --entry=by_pointer --inputs='float4 NORMAL, float2 UV, uint ID' --outputs=SV_Target && %{show} \
// DEFINE:   && %{legalize} --entry=of_arrays --inputs=%{typed} --outputs=SV_Target && %{show} \
// DEFINE:   && %{legalize} --entry=of_scalars --inputs=%{typed} --outputs='float2 SV_Target' && %{show} \
// DEFINE:   && %{legalize} --entry=several --inputs='UV, bool SV_IsFrontFace' \
// DEFINE:        --outputs='SV_Target2, SV_Depth, SV_Coverage' --early-depth-stencil \
// DEFINE:   && dxil-opt %t.dxil | FileCheck %s --check-prefix=SEVERAL

// REDEFINE: %{triple} = dxilv1.3-pc-shadermodel6.3-library
// REDEFINE: %{level} = -O2
// RUN: %{all}
// REDEFINE: %{level} = -O0 -debug-info-kind=standalone
// RUN: %{all}
// REDEFINE: %{triple} = x86_64-unknown-linux-gnu
// RUN: %{all}
// REDEFINE: %{level} = -O2 -debug-info-kind=standalone
// RUN: %{all}

// Debug information stays with the code.
// RUN: dxil-opt --legalize --profile=ps_6_0 %t.ll --entry=by_value --inputs=NORMAL,UV,ID \
// RUN:   --outputs=SV_Target --emit=llvm | opt -passes=verify -S | FileCheck %s --check-prefix=DEBUG
// DEBUG: define void @by_value(){{.*}} !dbg

// CHECK-DAG: %[[Z:.+]] = dxil.load_input {{.+}} element(0) column(2) : f32
// CHECK-DAG: %[[V:.+]] = dxil.load_input {{.+}} element(1) column(1) : f32
// CHECK-DAG: %[[ID:.+]] = dxil.load_input {{.+}} element(2) column(0) : i32
// CHECK-DAG: %[[REAL:.+]] = dxil.uitofp %[[ID]]
// CHECK-DAG: %[[LESS:.+]] = dxil.fsub %[[Z]], %[[V]]
// CHECK-DAG: dxil.store_output %{{.+}}, %[[LESS]] element(0) column(0)
// CHECK-DAG: dxil.store_output %{{.+}}, %[[REAL]] element(0) column(1)

// SEVERAL: dxil.entry @several pixel {earlyDepthStencil
// SEVERAL-SAME: name = "SV_Target", indices = [2], type = float32, columns = 4, row = 2
// SEVERAL-DAG: %[[U:.+]] = dxil.load_input {{.+}} element(0) column(0) : f32
// SEVERAL-DAG: %[[V:.+]] = dxil.load_input {{.+}} element(0) column(1) : f32
// SEVERAL-DAG: dxil.store_output %{{.+}}, %[[U]] element(0) column(3)
// SEVERAL-DAG: dxil.store_output %{{.+}}, %[[V]] element(1) column(0) : f32
// SEVERAL-DAG: dxil.store_output {{.+}} element(2) column(0) : i32

typedef float float2 __attribute__((ext_vector_type(2)));
typedef float float4 __attribute__((ext_vector_type(4)));

float2 parameters(float4 normal, float2 uv, unsigned id) {
  return (float2){normal.z - uv.y, id};
}

struct Vectors {
  float4 normal;
  float2 uv;
  unsigned id;
};

float2 by_value(struct Vectors in) {
  return (float2){in.normal.z - in.uv.y, in.id};
}

float2 by_pointer(const struct Vectors *in) {
  return (float2){in->normal.z - in->uv.y, in->id};
}

struct Arrays {
  float normal[3];
  float uv[2];
  unsigned id;
};

float2 of_arrays(struct Arrays in) {
  return (float2){in.normal[2] - in.uv[1], in.id};
}

struct Three {
  float x, y, z;
};
struct Mixed {
  float u, v;
  unsigned id;
};
struct Two {
  float r, g;
};

struct Two of_scalars(struct Three normal, struct Mixed rest) {
  return (struct Two){normal.z - rest.v, rest.id};
}

struct Written {
  float4 color;
  float depth;
  unsigned coverage;
};

struct Written several(float2 uv, _Bool isFront) {
  return (struct Written){{0, 0, 0, uv.x}, uv.y, isFront};
}
