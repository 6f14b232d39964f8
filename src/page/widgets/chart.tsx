import type { ScaleLinear } from 'd3-scale';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

export type Scale = ScaleLinear<number, number>;

interface ChartProps {
  /** For readers who cannot see it. */
  title: string;
  height: number;
  children: (width: number) => ComponentChildren;
}

/** Drawn at the width that it has, so that its text keeps its size on a phone. */
export function Chart({ title, height, children }: ChartProps): JSX.Element {
  const frame = useRef<SVGSVGElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => void setWidth(frame.current?.clientWidth ?? 0));
    if (frame.current) observer.observe(frame.current);
    return () => void observer.disconnect();
  }, []);
  return (
    <svg ref={frame} class="chart" height={height} role="img" aria-label={title}>
      {width > 0 && children(width)}
    </svg>
  );
}

interface GridProps {
  y: Scale;
  ticks: number;
  left: number;
  right: number;
  format?: string;
}

/** Level lines, each with its value. */
export function Grid({ y, ticks, left, right, format }: GridProps): JSX.Element {
  const show = y.tickFormat(ticks, format);
  return (
    <>
      {y.ticks(ticks).map((tick) => (
        <g transform={`translate(0,${String(y(tick))})`}>
          <line class="grid" x1={left} x2={right} />
          <text x={left - 8} dy="0.32em" text-anchor="end">
            {tick === 0 ? '0' : show(tick)}
          </text>
        </g>
      ))}
    </>
  );
}
