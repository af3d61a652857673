import com.sun.jdi.*;
import com.sun.jdi.connect.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.*;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Runs an unedited Java program, and records its lines and variables as docs/tracing.md describes. */
public final class TraceJava {
  static final int STEPS = Integer.parseInt(System.getenv("STEPBOARD_STEPS"));
  static final int REACH = Integer.parseInt(System.getenv("STEPBOARD_REACH"));
  static final int FIXED = Math.max(REACH, 128), GROWING = 400, QUIET_STEPS = 60, SKIP_MILLISECONDS = 1500;
  /** A set of writes has a bit for each kind of array, in the order of the store instructions. */
  static final String ARRAY_KINDS = "IJFDLBCS";
  static final int OBJECTS = 1 << ARRAY_KINDS.indexOf('L'), EVERYTHING = -1;
  /** The length of each instruction, by opcode. The switches and `wide` vary, and have 0. */
  static final String LENGTHS = "1".repeat(16) + "2323322222" + "1".repeat(28) + "22222" + "1".repeat(73)
      + "3" + "1".repeat(20) + "3".repeat(16) + "200111111" + "333333355" + "323113311043355";

  /** An instruction with a breakpoint: the start of a line, a return, or the head of a one-line loop. */
  static final class Stop {
    BreakpointRequest request;
    List<LocalVariable> variables;
    List<Loop> loops = new ArrayList<>(); // These are the loops around it, from the outermost.
    int writes; // This is what may change in the heap before the next stop.
    boolean begins, returns;
  }

  /** A loop, with its laps since it was entered and since the last change or call. */
  static final class Loop {
    List<Stop> stops = new ArrayList<>();
    int laps, quietLaps, quietFrom;
    boolean endless;
  }

  /** A variable's value as atoms. A scalar has the kind "v". */
  static final class Shape {
    final String kind;
    final List<String> rows;

    Shape(String kind, List<String> rows) {
      this.kind = kind;
      this.rows = rows;
    }
  }

  /** A frame of the program, and what the stream has said about its variables. */
  static final class Scope {
    Map<String, Value> values = new LinkedHashMap<>();
    Map<String, Shape> told = Map.of();
    ThreadReference thread;
    Value self;
    Stop stop;
    int height, line;
    boolean returned, holds;
  }

  static final List<Scope> stack = new ArrayList<>(List.of(new Scope()));
  static final Set<String> programClasses = new HashSet<>();
  static final Map<ReferenceType, List<Field>> statics = new LinkedHashMap<>(), layouts = new HashMap<>();
  static final Map<Value, String> constants = new HashMap<>();
  // These two hold what has been read from the heap, until a line runs that may change it.
  static final Map<Value, Map<String, Value>> objects = new HashMap<>();
  static final Map<Integer, Map<List<Object>, List<Value>>> slices = new HashMap<>();
  static final Map<List<Value>, String> rowTexts = new IdentityHashMap<>(); // The keys are slices.
  static final StringBuilder out = new StringBuilder();
  static FileOutputStream trace, output;
  static Process process;
  static Loop skipped;
  static int steps, lastActivity, stale;

  public static void main(String[] args) throws Exception {
    trace = new FileOutputStream(System.getenv("STEPBOARD_TRACE"), true);
    output = new FileOutputStream(FileDescriptor.out);
    VirtualMachine vm = launch(args[0], args[1]);
    watchClasses(vm, new File(args[0]), "");
    vm.eventRequestManager().createVMDeathRequest().enable();
    try {
      while (true) {
        EventSet events = vm.eventQueue().remove(skipped == null ? 0 : SKIP_MILLISECONDS);
        if (skipped != null) {
          skipped.endless = events == null; // A loop that does not end is recorded up to the step limit.
          for (Stop stop : skipped.stops) stop.request.enable();
          skipped = null;
        }
        if (events == null) continue;
        for (Event event : events) {
          if (event instanceof ClassPrepareEvent) prepare(((ClassPrepareEvent) event).referenceType());
          if (event instanceof BreakpointEvent) arrive((BreakpointEvent) event);
          if (event instanceof VMDeathEvent && event.request() != null) readAll();
        }
        events.resume();
      }
    } catch (VMDisconnectedException ended) {
      write("e end");
    } catch (Exception failure) {
      process.destroyForcibly();
      throw failure;
    }
    System.exit(process.waitFor());
  }

  static VirtualMachine launch(String classPath, String mainClass) throws Exception {
    System.setProperty("jdk.net.hosts.file", "/dev/null"); // The connector then asks no name server.
    ListeningConnector connector = Bootstrap.virtualMachineManager().listeningConnectors().stream()
        .filter(each -> each.name().equals("com.sun.jdi.SocketListen")).findFirst().orElseThrow();
    Map<String, Connector.Argument> options = connector.defaultArguments();
    options.get("localAddress").setValue("127.0.0.1");
    options.get("timeout").setValue("20000");
    String address = connector.startListening(options);
    process = new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-Xss128m",
        "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8",
        "-DONLINE_JUDGE=1", "-DBOJ=1", "-agentlib:jdwp=transport=dt_socket,address=127.0.0.1"
        + address.substring(address.lastIndexOf(':')), "-cp", classPath, mainClass).inheritIO().start();
    VirtualMachine vm = connector.accept(options);
    connector.stopListening(options);
    return vm;
  }

  /** Asks to be told when any class in the folder is loaded. */
  static void watchClasses(VirtualMachine vm, File folder, String prefix) {
    for (File file : folder.listFiles()) {
      String name = prefix + file.getName();
      if (file.isDirectory()) watchClasses(vm, file, name + ".");
      if (!name.endsWith(".class")) continue;
      name = name.substring(0, name.length() - ".class".length());
      programClasses.add(name);
      ClassPrepareRequest request = vm.eventRequestManager().createClassPrepareRequest();
      request.addClassFilter(name);
      request.enable();
    }
  }

  static void prepare(ReferenceType type) throws AbsentInformationException, IOException {
    List<Field> own = new ArrayList<>(type.fields());
    own.removeIf(field -> !field.isStatic() || field.isSynthetic() || field.isEnumConstant());
    if (!own.isEmpty()) statics.put(type, own);
    if (type instanceof ClassType && ((ClassType) type).isEnum() || type.name().matches(".*\\$\\d+")
        && type.methods().size() == 1) return; // The compiler makes such a class for a switch on an enum.
    Set<Integer> arrayCalls = arrayCalls(type);
    for (Method method : type.methods())
      if (!method.isAbstract() && !method.isNative() && !method.isBridge()) plant(method, arrayCalls);
  }

  /** Returns the places in a class's constant pool of the methods that can be given an array to change. */
  static Set<Integer> arrayCalls(ReferenceType type) throws IOException {
    DataInputStream pool = new DataInputStream(new ByteArrayInputStream(type.constantPool()));
    Map<Integer, String> texts = new HashMap<>();
    Map<Integer, Integer> seconds = new HashMap<>(); // A method leads to its name and type, and on to text.
    for (int i = 1; pool.available() > 0; ++i) {
      int tag = pool.readByte();
      if (tag == 1) texts.put(i, pool.readUTF());
      else if (tag >= 10 && tag <= 12) seconds.put(i, pool.readInt() & 0xffff);
      else pool.skipBytes("...448822444...324422".charAt(tag) - '0');
      if (tag == 5 || tag == 6) ++i;
    }
    Set<Integer> calls = new HashSet<>(seconds.keySet());
    calls.removeIf(i -> !texts.getOrDefault(seconds.get(seconds.get(i)), "")
        .matches(".*\\[.*\\).*|.*Object;II\\)V")); // System.arraycopy takes plain objects.
    return calls;
  }

  static int length(ByteBuffer code, int at) {
    int op = code.get(at) & 255, table = at + 4 & ~3;
    if (op == 170) return table - at + 16 + 4 * (code.getInt(table + 8) - code.getInt(table + 4));
    if (op == 171) return table - at + 8 + 8 * code.getInt(table + 4);
    if (op == 196) return (code.get(at + 1) & 255) == 132 ? 6 : 4;
    return LENGTHS.charAt(op) - '0';
  }

  /** Finds a method's stops and loops in its bytecode, and sets their breakpoints. */
  static void plant(Method method, Set<Integer> arrayCalls) throws AbsentInformationException {
    ByteBuffer code = ByteBuffer.wrap(method.bytecodes());
    TreeMap<Integer, Stop> stops = new TreeMap<>();
    TreeMap<Integer, Integer> loopEnds = new TreeMap<>(), jumps = new TreeMap<>(), writes = new TreeMap<>();
    for (Location line : method.allLineLocations())
      stops.computeIfAbsent((int) line.codeIndex(), at -> new Stop()).begins = true;
    for (int at = 0; at < code.limit(); at += length(code, at)) {
      int op = code.get(at) & 255;
      if (op >= 172 && op <= 177) stops.computeIfAbsent(at, key -> new Stop()).returns = true;
      if (op >= 79 && op <= 86) writes.put(at, 1 << op - 79);
      if (op == 170 || op == 171) writes.put(at, EVERYTHING); // A switch may lead anywhere.
      if (op >= 181 && op <= 186) // These are putfield and the calls.
        writes.put(at, arrayCalls.contains((int) code.getChar(at + 1)) ? EVERYTHING : OBJECTS);
      if (op < 153 || op > 167 && op != 198 && op != 199) continue;
      int target = at + code.getShort(at + 1);
      jumps.put(at, target);
      if (target > at) continue;
      loopEnds.put(target, at);
      if (stops.subMap(target, at + 1).values().stream().noneMatch(stop -> stop.begins))
        stops.computeIfAbsent(target, key -> new Stop()).begins = true;
    }
    if (!stops.containsKey(0)) return;
    writes.forEach((at, kinds) -> stops.floorEntry(at).getValue().writes |= kinds);
    // A jump into the middle of a line may lead to that line's writes without passing its stop.
    jumps.forEach((at, target) -> {
      if (!stops.containsKey(target))
        stops.floorEntry(at).getValue().writes |= stops.floorEntry(target).getValue().writes;
    });
    loopEnds.forEach((start, end) -> {
      Loop loop = new Loop();
      loop.stops.addAll(stops.subMap(start, end + 1).values());
      loop.stops.removeIf(stop -> stop.returns);
      for (Stop stop : loop.stops) stop.loops.add(loop);
    });
    stops.forEach((at, stop) -> {
      stop.request = method.virtualMachine().eventRequestManager()
          .createBreakpointRequest(method.locationOfCodeIndex(at));
      stop.request.putProperty(Stop.class, stop);
      stop.request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
      stop.request.enable();
    });
  }

  static Scope top() {
    return stack.get(stack.size() - 1);
  }

  static void arrive(BreakpointEvent event) throws Exception {
    Stop stop = (Stop) event.request().getProperty(Stop.class);
    ThreadReference thread = event.thread();
    int height = thread.frameCount();
    // An exception drops frames with no return, and may end their thread.
    while (top().thread != null && (top().returned || (thread.equals(top().thread) ? top().height > height
        : top().thread.status() == ThreadReference.THREAD_STATUS_ZOMBIE))) {
      stack.remove(stack.size() - 1);
      stale = EVERYTHING;
    }
    if (!thread.equals(top().thread) && stack.stream().anyMatch(scope -> thread.equals(scope.thread))) {
      for (Scope scope : stack) // Only the newest thread is recorded.
        scope.returned |= stop.returns && thread.equals(scope.thread) && scope.height == height;
      return;
    }
    StackFrame frame = thread.frame(0);
    Method method = event.location().method();
    if (!thread.equals(top().thread) || top().height < height) {
      if (!thread.equals(top().thread)) stale = EVERYTHING;
      readAll();
      lastActivity = steps;
      String owner = method.declaringType().name().replaceAll(".*[.$]", "");
      out.append("f " + stack.size() + " " + encode(method.isConstructor() ? owner : method.name()) + "\n");
      stack.add(new Scope());
      top().thread = thread;
      top().height = height;
      top().self = method.isStatic() ? null : frame.thisObject();
    }
    Scope scope = top();
    if (stop.variables == null) stop.variables = visible(frame);
    Map<LocalVariable, Value> values = stop.variables.isEmpty() ? Map.of() : frame.getValues(stop.variables);
    scope.values.clear();
    scope.values.put("this", scope.self);
    for (LocalVariable variable : stop.variables) scope.values.put(variable.name(), values.get(variable));
    readAll();
    scope.line = event.location().lineNumber();
    if (stop.begins) step();
    skipQuietLoop(scope.stop, stop);
    scope.stop = stop;
    stale = skipped == null ? stop.writes : EVERYTHING;
    if (stop.returns) {
      stack.remove(stack.size() - 1);
      lastActivity = steps;
      stale = thread.equals(top().thread) ? top().stop.writes : EVERYTHING;
      if (thread.equals(top().thread)) step();
    }
  }

  static List<LocalVariable> visible(StackFrame frame) {
    try {
      List<LocalVariable> variables = new ArrayList<>(frame.visibleVariables());
      Collections.sort(variables);
      return variables;
    } catch (AbsentInformationException none) {
      return List.of();
    }
  }

  /** Disables the outermost loop that has run beyond the input's reach and has stopped changing anything. */
  static void skipQuietLoop(Stop previous, Stop stop) {
    for (Loop loop : stop.loops) {
      if (previous == null || !previous.loops.contains(loop)) loop.laps = 0;
      if (loop.stops.get(0) != stop) continue;
      if (loop.laps++ == 0 || loop.quietFrom <= lastActivity) {
        loop.quietFrom = steps;
        loop.quietLaps = 0;
      } else if (++loop.quietLaps > 1 && loop.laps > REACH && steps - loop.quietFrom >= QUIET_STEPS
          && !loop.endless) {
        for (Stop inside : loop.stops) inside.request.disable();
        skipped = loop;
        return;
      }
    }
  }

  static void step() throws IOException, InterruptedException {
    if (steps++ == STEPS) {
      process.destroyForcibly().waitFor();
      write("e limit");
      System.exit(0);
    }
    write("s " + top().line + " " + (stack.size() - 1) + " " + output.getChannel().size());
  }

  static void write(String record) throws IOException {
    trace.write(out.append(record).append('\n').toString().getBytes(StandardCharsets.US_ASCII));
    out.setLength(0);
  }

  /** Writes what has changed in the statics, the innermost frame and the objects of its callers. */
  static void readAll() {
    if ((stale & OBJECTS) != 0) objects.clear();
    slices.keySet().removeIf(kind -> (stale & kind) != 0);
    if (rowTexts.size() > 10000) rowTexts.clear();
    stale = 0;
    Map<String, Value> globals = stack.get(0).values;
    globals.clear();
    statics.forEach((type, fields) -> {
      Map<Field, Value> values = type.getValues(fields);
      for (Field field : fields)
        globals.put((globals.containsKey(field.name()) ? type.name() + "." : "") + field.name(),
            values.get(field));
    });
    Set<Value> outer = new HashSet<>();
    for (int depth = 0; depth < stack.size(); ++depth) {
      Scope scope = stack.get(depth);
      if (depth > 0 && scope != top() && !scope.holds) continue;
      Map<String, Shape> now = new LinkedHashMap<>();
      Set<Value> owned = new HashSet<>();
      try {
        scope.values.forEach((name, value) -> collect(name, value, now, outer, owned));
      } catch (ObjectCollectedException gone) {
        continue; // The frame has no more use for the object, so its last value stands.
      }
      outer.addAll(owned);
      scope.holds = !owned.isEmpty();
      for (String name : scope.told.keySet())
        if (!now.containsKey(name)) out.append("x " + depth + " " + encode(name) + "\n");
      for (String name : now.keySet()) // A collection of records keeps its kind while it is empty.
        if (scope.told.containsKey(name) && scope.told.get(name).kind.equals("records")
            && now.get(name).rows.equals(List.of(""))) now.put(name, new Shape("records", List.of()));
      for (String name : now.keySet()) tell(depth + " " + encode(name), scope.told.get(name), now.get(name));
      scope.told = now;
    }
  }

  static void tell(String where, Shape old, Shape now) {
    if (old != null && old.kind.equals("v") != now.kind.equals("v")) {
      out.append("x " + where + "\n");
      old = null;
    }
    if (now.kind.equals("v")) {
      if (old == null || !old.rows.equals(now.rows)) out.append("v " + where + " " + now.rows.get(0) + "\n");
      return;
    }
    int length = out.length();
    if (old == null || !old.kind.equals(now.kind) || old.rows.size() != now.rows.size())
      out.append("a " + where + " " + now.kind + " " + now.rows.size() + "\n");
    for (int i = 0; i < now.rows.size(); ++i)
      if (old == null || i >= old.rows.size() || !old.rows.get(i).equals(now.rows.get(i)))
        out.append("r " + where + " " + i + now.rows.get(i) + "\n");
    // A container that has just come into scope, such as a row of a table, has changed no cell.
    if (old != null && out.length() > length) lastActivity = steps;
  }

  /** Adds a variable to `now`, or else its fields, unless an outer frame has the same object. */
  static void collect(String name, Value value, Map<String, Shape> now, Set<Value> outer, Set<Value> owned) {
    if (value == null || outer.contains(value)) return;
    String atom = atom(value);
    if (atom != null) {
      now.put(name, new Shape("v", List.of(atom)));
      return;
    }
    ObjectReference object = (ObjectReference) value;
    owned.add(object);
    Shape shape = name.equals("this") ? null : shape(object);
    if (shape != null) now.put(name, shape);
    else if (isPlain(object) && name.indexOf('.') == name.lastIndexOf('.'))
      fields(object).forEach((field, inner) -> collect(name + "." + field, inner, now, outer, owned));
  }

  static String encode(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
  }

  static String text(String text) {
    return "'" + encode(text.substring(0, Math.min(40, text.length())));
  }

  /** Returns null if the value is no scalar. */
  static String atom(Value value) {
    if (value == null) return "_";
    if (value instanceof CharValue && !Character.isISOControl(((CharValue) value).value())
        || value instanceof BooleanValue || value instanceof DoubleValue || value instanceof FloatValue)
      return text(value.toString());
    if (value instanceof PrimitiveValue) {
      long number = ((PrimitiveValue) value).longValue();
      return (number >> 59 == number >> 63 ? "" : "'") + number;
    }
    if (value instanceof ArrayReference || constants.containsKey(value)) return constants.get(value);
    ClassType type = (ClassType) (value instanceof StringReference ? null : value.type());
    String atom = null;
    if (type == null) atom = text(((StringReference) value).value());
    else if (type.name().matches("java\\.lang\\.(Integer|Long|Short|Byte|Character|Boolean|Double|Float)"))
      atom = atom(fields(value).get("value"));
    else if (type.isEnum()) atom = atom(fields(value).get("name"));
    constants.put(value, atom);
    return atom;
  }

  /** Returns the atoms, each after a space, or null unless all the values are scalars. */
  static String row(Collection<Value> cells) {
    StringBuilder row = new StringBuilder();
    for (Value cell : cells) {
      String atom = atom(cell);
      if (atom == null) return null;
      row.append(' ').append(atom);
    }
    return row.toString();
  }

  static boolean isPlain(Value value) {
    String name = value.type().name();
    return programClasses.contains(name) || name.equals("java.awt.Point")
        || name.startsWith("java.util.AbstractMap$Simple") || name.equals("java.util.KeyValueHolder");
  }

  static List<Field> layout(ReferenceType type) {
    if (!layouts.containsKey(type)) {
      ClassType parent = ((ClassType) type).superclass();
      boolean own = programClasses.contains(type.name());
      List<Field> fields = new ArrayList<>(parent == null || own && parent.name().equals("java.lang.Thread")
          ? List.of() : layout(parent));
      for (Field field : type.fields()) if (!field.isStatic() && !field.isSynthetic()) fields.add(field);
      layouts.put(type, fields);
    }
    return layouts.get(type);
  }

  /** Reads all the fields of an object in one round trip. */
  static Map<String, Value> fields(Value value) {
    return objects.computeIfAbsent(value, key -> {
      List<Field> layout = layout((ReferenceType) value.type());
      Map<Field, Value> values = layout.isEmpty() ? Map.of() : ((ObjectReference) value).getValues(layout);
      Map<String, Value> named = new LinkedHashMap<>();
      for (Field field : layout) named.put(field.name(), values.get(field));
      return named;
    });
  }

  static List<Value> slice(Value value, int from, int most) {
    ArrayReference array = (ArrayReference) value;
    int count = array == null ? 0 : Math.min(most, array.length() - from);
    if (count <= 0) return List.of();
    char element = array.type().signature().charAt(1);
    element = element == '[' ? 'L' : element == 'Z' ? 'B' : element;
    return slices.computeIfAbsent(1 << ARRAY_KINDS.indexOf(element), kind -> new HashMap<>())
        .computeIfAbsent(List.of(array, from, count), key -> array.getValues(from, count));
  }

  static int number(Value object, String field) {
    return ((IntegerValue) fields(object).get(field)).value();
  }

  /** Adds the nodes of a chain to `nodes`, until it ends, comes round or has given `most`. */
  static Set<Value> follow(Value node, String link, Set<Value> nodes, int most) {
    while (node != null && nodes.size() < most && nodes.add(node)) node = fields(node).get(link);
    return nodes;
  }

  static void inOrder(Value node, Set<Value> nodes, int most) {
    if (node == null || nodes.size() >= most) return;
    inOrder(fields(node).get("left"), nodes, most);
    if (nodes.size() < most) nodes.add(node);
    inOrder(fields(node).get("right"), nodes, most);
  }

  /** Returns the name of the class of java.util that a value belongs to or extends, or else "". */
  static String library(Value value) {
    Type type = value.type();
    while (programClasses.contains(type.name())) type = ((ClassType) type).superclass();
    return type.name().startsWith("java.util.") ? type.name().substring("java.util.".length()) : "";
  }

  /** Returns a map's entries, or null if the value is no map. */
  static Set<Value> entries(Value map, int most) {
    Set<Value> nodes = new LinkedHashSet<>();
    switch (map == null ? "" : library(map)) {
      case "LinkedHashMap":
        return follow(fields(map).get("head"), "after", nodes, most);
      case "HashMap": case "Hashtable":
        for (Value node : slice(fields(map).get("table"), 0, 1 << 16)) follow(node, "next", nodes, most);
        return nodes;
      case "TreeMap":
        inOrder(fields(map).get("root"), nodes, most);
        return nodes;
      default:
        return null;
    }
  }

  static List<Value> pick(Set<Value> nodes, String field) {
    if (nodes == null) return null;
    List<Value> values = new ArrayList<>();
    for (Value node : nodes) values.add(fields(node).get(field));
    return values;
  }

  /** Returns the first elements of an array or collection, or null if the value is neither. */
  static List<Value> elements(Value value, int most) {
    if (value instanceof ArrayReference) return slice(value, 0, most);
    switch (library(value)) {
      case "ArrayList":
        return slice(fields(value).get("elementData"), 0, Math.min(most, number(value, "size")));
      case "Vector": case "Stack":
        return slice(fields(value).get("elementData"), 0, Math.min(most, number(value, "elementCount")));
      case "PriorityQueue":
        return slice(fields(value).get("queue"), 0, Math.min(most, number(value, "size")));
      case "Arrays$ArrayList":
        return slice(fields(value).get("a"), 0, most);
      case "ArrayDeque":
        int head = number(value, "head"), tail = number(value, "tail");
        Value ring = fields(value).get("elements");
        if (head <= tail) return slice(ring, head, Math.min(most, tail - head));
        List<Value> items = new ArrayList<>(slice(ring, head, most));
        items.addAll(slice(ring, 0, Math.min(most - items.size(), tail)));
        return items;
      case "LinkedList":
        return pick(follow(fields(value).get("first"), "next", new LinkedHashSet<>(), most), "item");
      case "HashSet": case "LinkedHashSet":
        return pick(entries(fields(value).get("map"), most), "key");
      case "TreeSet":
        return pick(entries(fields(value).get("m"), most), "key");
      default:
        return null;
    }
  }

  /** Returns the row of a small array, list or object of 2 to 4 scalars, or else null. */
  static String record(Value value) {
    if (!(value instanceof ObjectReference)) return null;
    Collection<Value> cells = elements(value, 5);
    if (cells == null && isPlain(value)) {
      for (Field field : layout((ReferenceType) value.type()))
        if (!field.signature().matches(".|Ljava/lang/.*") && fields(value).get(field.name()) == null)
          return null;
      cells = fields(value).values();
    }
    return cells == null || cells.size() < 2 || cells.size() > 4 ? null : row(cells);
  }

  static Shape shapeOf(String kind, List<String> rows) {
    return rows.contains(null) ? null : new Shape(kind, rows);
  }

  static Shape shape(ObjectReference value) {
    boolean fixed = value instanceof ArrayReference;
    if (value.type().name().endsWith("[][][]")) return null;
    List<Value> items = elements(value, fixed ? FIXED : GROWING);
    if (items == null) return isPlain(value) ? objectShape(value) : mapShape(value);
    List<String> rows = new ArrayList<>();
    Value sample = items.stream().filter(Objects::nonNull).findFirst().orElse(null);
    boolean table = value.type().name().endsWith("[][]");
    if (sample instanceof StringReference && items.stream().allMatch(item -> item == null
        || item instanceof StringReference && atom(item).length() > 2)) {
      for (Value item : items.subList(0, Math.min(REACH, items.size()))) {
        StringBuilder row = new StringBuilder();
        String line = item == null ? "" : ((StringReference) item).value();
        line.chars().limit(REACH).forEach(c -> row.append(' ').append(text(String.valueOf((char) c))));
        rows.add(row.toString());
      }
      return new Shape("grid", rows);
    }
    if (!table && atom(sample) != null) return shapeOf("list", Collections.singletonList(row(items)));
    boolean shared = items.size() > 1 && sample != null
        && Collections.frequency(items, sample) == items.size() && elements(sample, 1) != null;
    if (!shared && (!table || items.size() > REACH) && record(sample) != null) {
      for (Value item : items) rows.add(item == null ? "" : record(item));
      if (!rows.contains(null)) return new Shape("records", rows);
      rows.clear();
    }
    for (Value item : items.subList(0, Math.min(REACH, items.size()))) {
      List<Value> cells = item == null ? List.of() : elements(item, REACH);
      if (cells == null) return null;
      rows.add(rowTexts.computeIfAbsent(cells, TraceJava::row));
    }
    return shapeOf(shared ? "shared" : "grid", rows);
  }

  /** Reads an object as a record, or as the linked list that starts at it. */
  static Shape objectShape(ObjectReference value) {
    List<Field> layout = layout(value.referenceType());
    for (Field link : layout) {
      if (!link.typeName().equals(value.type().name())) continue;
      List<String> rows = new ArrayList<>();
      for (Value node : follow(value, link.name(), new LinkedHashSet<>(), GROWING)) {
        List<Value> cells = new ArrayList<>(fields(node).values());
        cells.removeIf(cell -> cell == null || atom(cell) == null);
        rows.add(row(cells));
      }
      return new Shape("records", rows);
    }
    return shapeOf("record", Collections.singletonList(record(value)));
  }

  static Shape mapShape(Value map) {
    Set<Value> entries = entries(map, Math.max(GROWING, REACH * REACH));
    if (entries == null) return null;
    List<String> pairs = new ArrayList<>(), rows = new ArrayList<>();
    List<String[]> grid = new ArrayList<>();
    for (Value entry : entries) {
      Value key = fields(entry).get("key");
      String cell = atom(fields(entry).get("value")), place = atom(key) == null ? record(key) : "";
      if (cell == null || place == null || !place.matches("|( -?\\d+){2}")) return null;
      if (place.isEmpty()) {
        if (pairs.size() < GROWING) pairs.add(" " + atom(key) + " " + cell);
        continue;
      }
      long i = Long.parseLong(place.split(" ")[1]), j = Long.parseLong(place.split(" ")[2]);
      if (Math.min(i, j) < 0 || Math.max(i, j) >= REACH) continue;
      while (grid.size() <= i) grid.add(Collections.nCopies(REACH, "_").toArray(new String[0]));
      grid.get((int) i)[(int) j] = cell;
    }
    for (String[] cells : grid) rows.add(" " + String.join(" ", cells));
    return rows.isEmpty() ? new Shape("records", pairs) : new Shape("grid", rows);
  }
}
