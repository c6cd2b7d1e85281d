import { Component, type ComponentChildren } from "preact";

/** A drawing that is made anew only when one of its props changes. A slow tablet answers a tap sooner so. */
export function pure<Props extends object>(draw: (props: Props) => ComponentChildren) {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return (Object.keys({ ...this.props, ...next }) as (keyof Props)[]).some(
        (key) => this.props[key] !== next[key],
      );
    }

    render() {
      return draw(this.props);
    }
  };
}
