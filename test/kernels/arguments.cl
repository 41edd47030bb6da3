// RUN: %opencl -O0 -cl-kernel-arg-info %s -o %t.O0.ll
// RUN: %opencl -O2 -cl-kernel-arg-info %s -o %t.O2.ll
// DEFINE: %{host} = --group-size=2 --local-size=slots:8 u0=i32:0*8 u1=u8:7,9,0,0 \
// DEFINE:   b0=x32:0xcdcdcdfd,0xcdcdcdcd*3,0x40a00000,0,0x40e00000,0xcdcdcdcd,0xcdcdfed4,0xcdcdcdcd,0xcdcdcdc9,0xcdcdcdcd,0,5,11,22,33,0xcdcdcdcd
// RUN: %run %t.O0.ll %{host} | FileCheck %s --match-full-lines
// RUN: %run %t.O2.ll %{host} | FileCheck %s --match-full-lines
// CHECK: u0: -3 7 -300 201 5 9 22 33

// A struct that is only read stays where the host put it.
// RUN: %kernel %t.O0.ll --group-size=2 --local-size=3:8 --emit=llvm | FileCheck %s --check-prefix=SHAPE --implicit-check-not=alloca
// SHAPE: define void @take()

// RUN: %kernel %t.O2.ll --group-size=2 --local-size=3:8 --print-bindings | tr -d ' \n' | FileCheck %s --check-prefix=JSON
// JSON:      "arguments":[{"kind":"value","name":"tiny","offset":0,"size":1},
// JSON-SAME: {"kind":"buffer","name":"out","register":0},
// JSON-SAME: {"kind":"value","name":"place","offset":16,"size":16},
// JSON-SAME: {"kind":"local","name":"slots","size":8},
// JSON-SAME: {"kind":"value","name":"small","offset":32,"size":2},
// JSON-SAME: {"kind":"buffer","name":"table","register":1},
// JSON-SAME: {"kind":"value","name":"record","offset":40,"size":32}]
// JSON-SAME: "entries":[{"groupSize":[2,1,1],"name":"take","stage":"compute"}]
// JSON-SAME: {"class":"cbuffer","count":1,"kind":"constants","name":"Arguments","register":0,"size":72,"space":0}

typedef struct {
  uchar tag;
  long wide;
  int picks[3];
} Record;

kernel void take(char tiny, global int *out, float3 place, local int *slots, short small, constant uchar *table,
                 Record record) {
  const int i = get_local_id(0);
  slots[i] = table[i];
  barrier(CLK_LOCAL_MEM_FENCE);
  out[6 + i] = record.picks[i + 1];
  if (i)
    return;
  out[0] = tiny;
  out[1] = place.z;
  out[2] = small;
  out[3] = record.tag;
  out[4] = record.wide >> 32;
  out[5] = slots[1];
}
